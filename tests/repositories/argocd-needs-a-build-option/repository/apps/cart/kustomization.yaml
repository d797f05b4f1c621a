resources: [../common.yaml]
