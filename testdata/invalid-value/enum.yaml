# The case is wrong.
# proof: invalid "Unsupported value: "always""
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      imagePullPolicy: always # expect: error
