# This is a hazard.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: web, image: registry.example/web:1, resources: {limits: {memory: 1Gi}}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: all, namespace: shop}
spec:
  hard: {requests.cpu: 4}
