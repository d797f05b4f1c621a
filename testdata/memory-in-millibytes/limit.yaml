# The server stores half a byte.
# proof: accepted "512m"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      resources:
        limits: {memory: 512m} # expect: error
