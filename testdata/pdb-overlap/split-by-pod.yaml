# Each budget covers one pod of the set.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web-0, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {statefulset.kubernetes.io/pod-name: web-0}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web-1, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {statefulset.kubernetes.io/pod-name: web-1}}
