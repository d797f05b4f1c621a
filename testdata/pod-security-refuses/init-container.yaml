# Init containers are judged too.
# proof: pods refused "privileged"
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: baseline
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      initContainers:
        - name: tune
          image: registry.example/tools:1
          securityContext: {privileged: true} # expect: error
      containers:
        - name: app
          image: registry.example/cart:1
