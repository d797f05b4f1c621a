# The account sticks to a Job only if the old object still exists.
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
    spec: # expect: warning
      restartPolicy: Never
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: previous.yaml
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
      serviceAccountName: billing
      containers:
        - {name: cart, image: registry.example/cart:1}
