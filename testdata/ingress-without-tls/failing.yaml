# The usual shape.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: shop}
spec: # expect: warning
  defaultBackend: {service: {name: web, port: {number: 80}}}
