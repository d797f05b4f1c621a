resources:
  - ../base
patches:
  - path: image.yaml
