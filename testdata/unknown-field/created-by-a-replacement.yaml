# The replacement's path makes the key.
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
replacements:
- source: {kind: Deployment}
  targets:
  - select: {kind: Deployment}
    fieldPaths: [spec.template.spec.hostnam]  # expect: error
    options: {create: true}
