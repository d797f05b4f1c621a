# These are for other objects, and no slips. No group has a version in its name.
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker-eu}
spec:
  selector: {matchLabels: {app: worker-eu}}
  template:
    metadata: {labels: {app: worker-eu}}
    spec:
      containers: [{name: worker-eu, image: registry.example/worker-eu:1.0}]
---
apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TCPRoute
metadata: {name: db}
--- # file: kustomization.yaml
resources: [manifest.yaml]
patches:
- target: {kind: Deployment, name: worker-eu}
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: Deployment, name: worker-us}  # expect: note
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: StatefulSet, name: worker-eu}  # expect: note
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: UDPRoute}
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
- target: {kind: Deployment, group: apps/v1}  # expect: warning
  patch: '[{"op": "add", "path": "/spec/replicas", "value": 3}]'
