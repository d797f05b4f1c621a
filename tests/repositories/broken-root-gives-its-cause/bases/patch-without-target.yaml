resources: [web.yaml]
patches: [{path: stray.yaml}]
