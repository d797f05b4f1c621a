policies: [registries.yaml]
