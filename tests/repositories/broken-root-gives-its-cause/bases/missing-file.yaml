resources:
  - absent.yaml
