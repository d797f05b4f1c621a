# Patches run before the suffix and the label are added.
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
resources: [manifest.yaml]
nameSuffix: -production
labels: [{pairs: {stage: production}}]
patches:
- target: {kind: Deployment, name: storefront-production}  # expect: warning
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: Deployment, labelSelector: stage=production}  # expect: warning
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: Deployment, labelSelector: stage=test}
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: Deployment, name: storefront}
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
