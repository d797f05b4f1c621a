resources: [data.yaml]
