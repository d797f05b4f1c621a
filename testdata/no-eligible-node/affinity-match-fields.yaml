# No node has this name.
# cluster: three-nodes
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
              - matchFields:
                  - {key: metadata.name, operator: In, values: [node-9]}
      containers:
        - {name: cart, image: registry.example/cart:1}
