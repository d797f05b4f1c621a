resources: [../base, key.yaml]
