resources: [tools.yaml]
