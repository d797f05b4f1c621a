# Deleting the field from a DaemonSet changes nothing: the stored alias refills it.
# proof: no effect
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec: # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: previous.yaml
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      serviceAccountName: billing
      containers:
        - {name: cart, image: registry.example/cart:1}
