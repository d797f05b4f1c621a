# A DaemonSet that selects no node makes no pods, which may be intended.
# cluster: three-nodes
# proof: works
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme # expect: note
      containers:
        - {name: cart, image: registry.example/cart:1}
