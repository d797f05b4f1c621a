resources:
  - strict.yaml
  # - cart.yaml
