# The Ingress names no Service.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: shop}
spec:
  defaultBackend: {service: {name: storefrnot, port: {number: 80}}} # expect: warning
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: shop}
spec:
  ports: [{port: 80}]
