resources:
  - search.yaml
