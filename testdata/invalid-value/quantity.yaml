# GB is no unit.
# proof: invalid "quantities must match"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      resources: {limits: {memory: 1GB}} # expect: error
