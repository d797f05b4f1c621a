# Each key of the default can conflict.
# cluster: worker-and-infra
# proof: pods refused "conflicts with its namespace node label selector"
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker,disk=ssd
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: hdd # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
