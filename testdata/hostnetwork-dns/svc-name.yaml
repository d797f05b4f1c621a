# The default policy falls back to the node.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  hostNetwork: true # expect: warning
  containers:
    - name: app
      image: registry.example/cart:1
      env:
        - {name: COLLECTOR, value: "http://collector.tools.svc:4317"}
