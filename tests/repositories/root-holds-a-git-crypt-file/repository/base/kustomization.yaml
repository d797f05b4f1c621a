resources: [web.yaml]
