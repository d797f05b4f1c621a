# This is a hazard.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  securityContext: {runAsNonRoot: true, runAsUser: 0}
  containers:
    - {name: web, image: registry.example/web:1}
