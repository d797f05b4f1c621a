resources:
  - cart.yaml
  - gone.yaml
