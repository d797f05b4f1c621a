# Gt is strict: 5 is not above 5.
# cluster: control-plane-and-workers
# proof: pending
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
                  - {key: generation, operator: Gt, values: ["5"]}
      containers:
        - {name: cart, image: registry.example/cart:1}
