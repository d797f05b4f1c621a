# A mutating policy may set what is left out.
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
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: facts.yaml
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: harden}
spec: {rules: [{name: harden, mutate: {patchStrategicMerge: {}}}]}
