# The default limit is ten times the request.
# proof: pods refused "max limit to request ratio"
apiVersion: v1
kind: LimitRange
metadata: {name: bounds, namespace: shop}
spec:
  limits:
    - {type: Container, default: {cpu: 1}, maxLimitRequestRatio: {cpu: 4}}
---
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
          resources: {requests: {cpu: 100m}} # expect: error
