# The remote base may hold it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: registry.example/shop/web:1.0}]
--- # file: kustomization.yaml
resources: [manifest.yaml, 'https://git.example/shop/base.git']
patches:
- target: {kind: Deployment, name: storefornt}
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
