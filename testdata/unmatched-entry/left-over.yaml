# Nothing is near, so these are only dead. A patch for a whole kind waits for what may come.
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
patches:
- target: {kind: Deployment, name: billing}  # expect: note
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: StatefulSet}
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
images:
- {name: postgres, newTag: "17"}  # expect: note
