# A container port has 15 characters at most.
# proof: invalid "must be no more than 15 characters"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      ports:
        - {name: prometheus-metrics, containerPort: 9090} # expect: error
