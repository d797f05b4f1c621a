# The Namespace and a CronJob give one key two values, so the pod is refused.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: cart, namespace: shop}
spec:
  schedule: "30 2 * * *"
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: cart}}
        spec:
          restartPolicy: Never
          nodeSelector:
            role: infra # expect: error
          containers:
            - {name: cart, image: registry.example/cart:1}
