# The pod is in before the quota is.
apiVersion: v1
kind: Pod
metadata: {name: setup, namespace: shop}
spec:
  containers: [{name: app, image: "registry.example/tools:1"}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: shop}
spec:
  hard: {requests.cpu: 4, limits.memory: 8Gi}
