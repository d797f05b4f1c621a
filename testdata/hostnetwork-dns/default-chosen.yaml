# The node's resolver was asked for.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  hostNetwork: true
  dnsPolicy: Default
  containers:
    - name: app
      image: registry.example/cart:1
      env:
        - {name: COLLECTOR, value: "http://collector.tools.svc:4317"}
