# A toleration without a key covers both taints.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      tolerations: [{operator: Exists}]
      containers:
        - {name: cart, image: registry.example/cart:1}
