# A pod that has finished is evicted whatever covers it.
apiVersion: batch/v1
kind: Job
metadata: {name: agent, namespace: shop}
spec:
  template:
    metadata: {labels: {app: agent}}
    spec:
      restartPolicy: Never
      containers:
        - {name: agent, image: registry.example/agent:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: one, namespace: shop}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: agent}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: two, namespace: shop}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: agent}} # expect: warning
