resources:
  - ../base
namePrefix: prod-
