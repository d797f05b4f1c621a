resources:
  - gone.yaml
