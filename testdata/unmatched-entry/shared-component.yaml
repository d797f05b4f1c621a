# The component matches in one of its two roots.
--- # file: shop/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: registry.example/shop/web:1.0}]
--- # file: shop/kustomization.yaml
resources: [web.yaml]
components: [../ha]
--- # file: other/kustomization.yaml
configMapGenerator: [{name: storefront}]
components: [../ha]
--- # file: ha/kustomization.yaml
kind: Component
patches:
- target: {kind: Deployment, name: storefront}
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
