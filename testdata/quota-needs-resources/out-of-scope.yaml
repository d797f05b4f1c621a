# No quota's scope takes the pod in.
apiVersion: v1
kind: ResourceQuota
metadata: {name: jobs, namespace: shop}
spec:
  hard: {cpu: 4}
  scopes: [Terminating]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: shop}
spec:
  hard: {cpu: 4}
  scopes: [NotBestEffort]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: batch, namespace: shop}
spec:
  hard: {cpu: 4}
  scopeSelector:
    matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [batch]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      priorityClassName: web
      containers:
        - name: app
          image: registry.example/cart:1
