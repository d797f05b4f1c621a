# Null, a quantity as a number, and a whole number with a point.
# proof: accepted
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      args: null
      resources: {limits: {cpu: 0.5}}
      ports: [{containerPort: 80.0}]
