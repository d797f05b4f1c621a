# It counts the pods of another workload.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: basket}}
      containers:
        - {name: cart, image: registry.example/cart:1}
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
