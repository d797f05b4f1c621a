# The server chose the node port.
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  ports:
    - {name: dns-tcp, port: 53, protocol: TCP}
    - {name: dns-udp, port: 53, protocol: UDP, nodePort: null}
--- # file: previous.yaml
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  uid: 5b1f0c1e-7a52-4c0b-9d53-0c6f4f1d2a10
  resourceVersion: "4711"
spec:
  ports:
    - {name: dns-tcp, port: 53, protocol: TCP, nodePort: 30053}
    - {name: dns-udp, port: 53, protocol: UDP, nodePort: 30053}
status: {loadBalancer: {}}
