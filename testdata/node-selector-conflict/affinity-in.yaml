# Admission ignores affinity, so the pod is admitted and stays Pending.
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
                  - {key: role, operator: In, values: [infra]}
      containers:
        - {name: cart, image: registry.example/cart:1}
