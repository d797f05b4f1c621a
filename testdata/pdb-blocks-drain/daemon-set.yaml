# A drain leaves a DaemonSet's pods alone.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers:
        - {name: agent, image: registry.example/agent:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: agent}}
