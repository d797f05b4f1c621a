# HOST is defined below its use.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      env:
        - {name: URL, value: "http://$(HOST)/v1"} # expect: error
        - {name: HOST, value: db}
