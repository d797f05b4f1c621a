configMapGenerator:
  - name: pages
