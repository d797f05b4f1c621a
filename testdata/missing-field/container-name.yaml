# A container has no name.
# proof: invalid "name: Required value"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers: [{image: "cart:1"}] # expect: error
