# One Namespace's annotation does not reach another's pods.
# cluster: worker-and-infra
# proof: works
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
---
apiVersion: v1
kind: Namespace
metadata: {name: tools}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: tools}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        role: infra
      containers:
        - {name: cart, image: registry.example/cart:1}
