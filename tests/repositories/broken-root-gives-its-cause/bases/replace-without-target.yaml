configMapGenerator:
  - {name: once, behavior: create}
  - {name: once, behavior: merge}
secretGenerator:
  - {name: gone, behavior: replace}
