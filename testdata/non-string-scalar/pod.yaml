# Arguments, variables and selectors are text.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      args:
        - 8080 # expect: error
      env:
        - {name: DEBUG, value: on} # expect: error
  nodeSelector:
    ssd: true # expect: error
