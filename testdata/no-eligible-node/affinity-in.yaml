# No node has either value.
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
                  - {key: disk, operator: In, values: [nvme, hdd]}
      containers:
        - {name: cart, image: registry.example/cart:1}
