# A kubeadm node has only the new taint.
# proof: pending "untolerated taint"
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
      tolerations: # expect: warning
        - {key: node-role.kubernetes.io/master, operator: Exists}
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: nodes/nodes.yaml
apiVersion: v1
kind: Node
metadata:
  name: control-1
  labels: {kubernetes.io/hostname: control-1, node-role.kubernetes.io/control-plane: ""}
spec:
  taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]
