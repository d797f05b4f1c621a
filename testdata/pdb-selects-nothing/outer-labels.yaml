# The selector matches only the Deployment's own labels.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {part: front}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: front, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {part: front}} # expect: warning
