resources: [../shared.yaml]
