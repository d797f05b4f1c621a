# A drain skips its pods, so only other evictions are refused.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: migrate, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: migrate, image: registry.example/migrate:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec:
  maxUnavailable: 1 # expect: note
  selector: {matchLabels: {app: web}}
