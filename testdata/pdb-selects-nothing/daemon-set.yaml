# A drain leaves a DaemonSet's pods alone, with a budget or without.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: node-agent}}
  template:
    metadata: {labels: {app: node-agent}}
    spec:
      containers:
        - {name: agent, image: registry.example/agent:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: agent, namespace: shop}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: agent}}
