resources: [../base]
patches:
  - path: first.yaml
  - path: second.yaml
  - path: third.yaml
