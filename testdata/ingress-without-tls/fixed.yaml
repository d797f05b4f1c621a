# The advice, followed.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: shop}
spec:
  tls: [{hosts: [shop.example], secretName: web-tls}]
  defaultBackend: {service: {name: web, port: {number: 80}}}
