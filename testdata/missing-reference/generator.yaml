# Kustomize hashes both.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: registry.example/web:1
          envFrom:
            - configMapRef: {name: settings}
--- # file: kustomization.yaml
resources: [manifest.yaml]
configMapGenerator:
  - {name: settings, namespace: shop, literals: [mode=fast]}
--- # file: .kubehazard.yaml
rules:
  missing-reference: {options: {strict: true}}
