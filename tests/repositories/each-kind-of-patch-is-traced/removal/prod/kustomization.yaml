resources: [../base]
patches:
  - target: {kind: Deployment}
    patch: |-
      - {op: remove, path: /spec/strategy}
