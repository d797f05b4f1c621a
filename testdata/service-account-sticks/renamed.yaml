# Under a new name, the Deployment is created from scratch.
# proof: works
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: basket, namespace: shop}
spec:
  selector: {matchLabels: {app: basket}}
  template:
    metadata: {labels: {app: basket}}
    spec:
      containers:
        - {name: basket, image: registry.example/basket:1}
--- # file: previous.yaml
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      serviceAccountName: billing
      containers:
        - {name: cart, image: registry.example/cart:1}
