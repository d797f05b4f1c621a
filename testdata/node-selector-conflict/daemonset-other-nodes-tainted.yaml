# The DaemonSet makes no pod for the tainted node that the default excludes.
# proof: works
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    kubernetes.io/hostname: worker-1
    role: worker
---
apiVersion: v1
kind: Node
metadata:
  name: control-1
  labels:
    kubernetes.io/hostname: control-1
spec:
  taints:
    - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
