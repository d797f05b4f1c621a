# It selects no node.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: "" # expect: warning
      tolerations:
        - {key: node-role.kubernetes.io/master, operator: Exists}
      containers:
        - {name: cart, image: registry.example/cart:1}
