# The hosts file answers.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  hostNetwork: true
  hostAliases: [{ip: 192.0.2.7, hostnames: [collector.tools.svc]}]
  containers:
    - name: app
      image: registry.example/cart:1
      env:
        - {name: COLLECTOR, value: "http://collector.tools.svc:4317"}
