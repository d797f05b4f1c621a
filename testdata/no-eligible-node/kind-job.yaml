# No node has the label that a Job selects.
# cluster: three-nodes
# proof: pending
apiVersion: batch/v1
kind: Job
metadata: {name: cart, namespace: shop}
spec:
  template:
    metadata: {labels: {app: cart}}
    spec:
      restartPolicy: Never
      nodeSelector:
        disk: nvme # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
