# From 1.35 on, a pod in a user namespace may be root.
# args: --kubernetes-version 1.35
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      hostUsers: false
      securityContext: {runAsUser: 0, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: app
          image: registry.example/cart:1
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
