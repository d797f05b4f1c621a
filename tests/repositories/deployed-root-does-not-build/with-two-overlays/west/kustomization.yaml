resources: [../deployer]
patches:
  - target: {name: shop}
    patch: |-
      - {op: add, path: /spec/interval, value: 2m}
