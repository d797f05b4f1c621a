# Argo CD makes a hook anew for each sync.
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: cart
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: PreSync
spec:
  template:
    metadata: {labels: {app: cart}}
    spec:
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
metadata:
  name: cart
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: PreSync
spec:
  template:
    metadata: {labels: {app: cart}}
    spec:
      restartPolicy: Never
      serviceAccountName: billing
      containers:
        - {name: cart, image: registry.example/cart:1}
