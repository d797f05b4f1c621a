resources:
  - cart.yaml
