# A request doesn't stand in for a limit.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
        - name: app
          image: registry.example/cart:1
          resources: {requests: {cpu: 100m, memory: 1Gi}} # expect: error
--- # file: facts.yaml
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: shop}
spec:
  hard: {requests.cpu: 4, limits.memory: 8Gi}
