# The server discards a status.
# proof: accepted "phase: Pending"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
status: {phase: Sleeping}
