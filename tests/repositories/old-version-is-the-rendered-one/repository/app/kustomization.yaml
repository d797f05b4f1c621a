resources: [web.yaml]
patches: [{path: account.yaml}]
