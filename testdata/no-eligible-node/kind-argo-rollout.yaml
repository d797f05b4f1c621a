# No node has the label that an Argo Rollout selects.
# cluster: three-nodes
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: cart, namespace: shop}
spec:
  strategy: {canary: {}}
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
