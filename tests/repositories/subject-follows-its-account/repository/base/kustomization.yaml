namespace: staging
resources: [web.yaml]
