# NoSchedule binds the scheduler only, and nodeName bypasses it.
# cluster: control-plane-and-workers
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  nodeName: control-1
  containers:
    - {name: cart, image: registry.example/cart:1}
