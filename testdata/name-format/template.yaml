# Labels, selectors and the names inside a pod.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector:
    matchLabels: {a b: c} # expect: error
  template:
    metadata:
      labels: {chart: cart-1.0+build} # expect: error
      annotations: {a/b/c: d} # expect: error
    spec:
      nodeSelector: {pool: -a} # expect: error
      volumes: [{name: tls.crt, emptyDir: {}}] # expect: error
      containers:
        - name: Cart # expect: error
          image: cart:1
          env: [{name: A=B}] # expect: error
