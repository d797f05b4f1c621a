resources: [gone.yaml]
