# A Job is not edited, so its alias does no harm.
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: batch/v1
kind: Job
metadata: {name: cart, namespace: shop}
spec:
  template:
    metadata: {labels: {app: cart}}
    spec:
      restartPolicy: Never
      serviceAccount: billing
      containers:
        - {name: cart, image: registry.example/cart:1}
