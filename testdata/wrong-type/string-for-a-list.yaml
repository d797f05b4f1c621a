# A command is a list.
# proof: invalid "cannot unmarshal string"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      command: serve # expect: error
