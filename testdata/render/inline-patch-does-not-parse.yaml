apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: registry.example/web:1.0}]
--- # file: kustomization.yaml
resources: [manifest.yaml]
patches:
- target: {kind: Deployment}
  patch: |-
    - op: add
      path: /spec/replicas
     value: 1  # expect: error
