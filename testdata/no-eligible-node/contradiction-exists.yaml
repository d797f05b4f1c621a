# A label cannot be both present and absent.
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
                  - {key: gpu, operator: Exists}
                  - {key: gpu, operator: DoesNotExist}
      containers:
        - {name: cart, image: registry.example/cart:1}
