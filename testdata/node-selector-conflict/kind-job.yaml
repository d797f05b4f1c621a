# The Namespace and a Job give one key two values, so the pod is refused.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
---
apiVersion: batch/v1
kind: Job
metadata: {name: cart, namespace: shop}
spec:
  template:
    metadata: {labels: {app: cart}}
    spec:
      restartPolicy: Never
      nodeSelector:
        role: infra # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
