# A pod with no owner is left out of the size.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web, part: server}}
  template:
    metadata: {labels: {app: web, part: server}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: v1
kind: Pod
metadata: {name: migrate, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: migrate, image: registry.example/migrate:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
