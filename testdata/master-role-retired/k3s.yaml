# The value is not the one that kubeadm gave.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: "true"
      containers:
        - {name: cart, image: registry.example/cart:1}
