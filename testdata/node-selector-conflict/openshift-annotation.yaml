# OpenShift's annotation shows that its plugin is on.
# cluster: worker-and-infra
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    openshift.io/node-selector: role=worker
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
        role: infra # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
