# Kustomize hashes the name, and misses the reference.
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
            - configMapRef: {name: settings} # expect: warning
--- # file: kustomization.yaml
resources: [manifest.yaml]
configMapGenerator:
  - {name: settings, literals: [mode=fast]}
