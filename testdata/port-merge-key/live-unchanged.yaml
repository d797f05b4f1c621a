# What the live entries have besides is no edit.
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  ports:
    - {name: http, port: 80}
    - {name: dns-tcp, port: 53, protocol: TCP}
    - {name: dns-udp, port: 53, protocol: UDP}
--- # file: previous.yaml
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  uid: 5b1f0c1e-7a52-4c0b-9d53-0c6f4f1d2a10
  resourceVersion: "4711"
spec:
  type: ClusterIP
  sessionAffinity: None
  ports:
    - {name: http, port: 80, targetPort: 80}
    - {name: dns-tcp, port: 53, protocol: TCP, targetPort: 5353}
    - {name: dns-udp, port: 53, protocol: UDP, targetPort: 5353}
status: {loadBalancer: {}}
