# Deleting the field from a ReplicationController changes nothing: the stored alias refills it.
# proof: no effect
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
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
apiVersion: v1
kind: ReplicationController
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  template:
    metadata: {labels: {app: cart}}
    spec:
      serviceAccountName: billing
      containers:
        - {name: cart, image: registry.example/cart:1}
