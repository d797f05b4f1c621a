# 400 is accepted, as 0620.
# proof: accepted
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
  volumes:
    - name: keys
      secret:
        secretName: keys
        items: [{key: a, path: a, mode: 400}] # expect: warning
