# Lt compares numbers, not text: 5 is below 10.
# cluster: control-plane-and-workers
# proof: works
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
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: generation, operator: Lt, values: ["10"]}
      containers:
        - {name: cart, image: registry.example/cart:1}
