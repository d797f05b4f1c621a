# The pod is in both scopes.
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: shop}
spec:
  hard: {cpu: 4}
  scopes: [NotTerminating]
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
      priorityClassName: batch
      containers:
        - name: app # expect: error
          image: registry.example/cart:1
