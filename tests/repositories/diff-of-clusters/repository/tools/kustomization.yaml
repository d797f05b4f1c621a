resources: [debug.yaml]
