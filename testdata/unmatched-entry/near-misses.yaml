# Each entry just misses the Deployment. Patches run before the namespace is set.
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
namespace: shop
patches:
- target: {kind: Deployment, name: storefornt}  # expect: warning
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: Deployment, name: storefront, namespace: shop}  # expect: warning
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: StatefulSet, name: storefront}  # expect: warning
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
images:
- {name: shop/web, newTag: "2.0"}  # expect: warning
replacements:
- sourceValue: "3"
  targets:
  - select: {kind: Deployment, name: store-front}  # expect: warning
    fieldPaths: [spec.replicas]
