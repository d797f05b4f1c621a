resources: [../base]
patches: [{path: absent.yaml}]
