# A node in the input still has it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: ""
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: nodes/nodes.yaml
apiVersion: v1
kind: Node
metadata:
  name: control-1
  labels: {kubernetes.io/hostname: control-1, node-role.kubernetes.io/master: ""}
