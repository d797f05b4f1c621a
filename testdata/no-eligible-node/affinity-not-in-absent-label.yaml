# NotIn accepts a node that lacks the label.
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
                  - {key: gpu, operator: NotIn, values: [shared]}
      containers:
        - {name: cart, image: registry.example/cart:1}
