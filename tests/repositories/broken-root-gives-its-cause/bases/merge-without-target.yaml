configMapGenerator:
  - behavior: merge
    name: gone
