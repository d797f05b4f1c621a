resources:
  - cart.yaml
  - search.yaml
