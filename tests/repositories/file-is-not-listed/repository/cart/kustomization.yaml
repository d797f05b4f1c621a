resources:
  - cart.yaml
  - settings.yaml
  # - spare.yaml
