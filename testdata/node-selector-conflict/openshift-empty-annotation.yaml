# An empty annotation opts the project out.
# cluster: worker-and-infra
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    openshift.io/node-selector: ""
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
        role: infra
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: config.openshift.io/v1
kind: Scheduler
metadata: {name: cluster}
spec:
  defaultNodeSelector: role=worker
