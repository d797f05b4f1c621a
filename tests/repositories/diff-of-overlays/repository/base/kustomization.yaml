resources: [web.yaml, service.yaml]
configMapGenerator: [{name: settings, namespace: shop, files: [app.conf]}]
secretGenerator: [{name: login, namespace: shop, envs: [login.env]}]
