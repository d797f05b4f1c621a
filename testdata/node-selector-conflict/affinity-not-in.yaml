# The affinity shuns the only role that the default allows.
# cluster: worker-and-infra
# proof: pending
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: # expect: error
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: role, operator: NotIn, values: [worker]}
      containers:
        - {name: cart, image: registry.example/cart:1}
