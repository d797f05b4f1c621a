# Init containers must state them too.
# proof: pods refused "requests.cpu for: migrate"
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: shop}
spec:
  hard: {requests.cpu: 4, limits.memory: 8Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      initContainers:
        - {name: migrate, image: "registry.example/tools:1"} # expect: error
      containers:
        - name: app
          image: registry.example/cart:1
          resources: {requests: {cpu: 100m}, limits: {memory: 128Mi}}
