# One of the files is picked.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
--- # file: dev.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: dev, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
--- # file: prod.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: prod, namespace: shop}
spec:
  maxUnavailable: 2
  selector: {matchLabels: {app: web}}
