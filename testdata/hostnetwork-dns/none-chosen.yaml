# The pod has its own resolver.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  hostNetwork: true
  dnsPolicy: None
  dnsConfig: {nameservers: [192.0.2.53]}
  containers:
    - name: app
      image: registry.example/cart:1
      env:
        - {name: COLLECTOR, value: "http://collector.tools.svc:4317"}
