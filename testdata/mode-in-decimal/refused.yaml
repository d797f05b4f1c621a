# 644 is above 0777.
# proof: invalid "must be a number between 0 and 0777"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
  volumes:
    - name: keys-0
      secret:
        secretName: keys
        defaultMode: 644 # expect: error
