# A group shares one load balancer.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: shop, annotations: {alb.ingress.kubernetes.io/group.name: shop}}
spec:
  ingressClassName: alb
  rules:
    - host: shop.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: web, port: {number: 80}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: cart, namespace: shop, annotations: {alb.ingress.kubernetes.io/group.name: shop}}
spec:
  ingressClassName: alb
  rules:
    - host: shop.example
      http:
        paths:
          - path: / # expect: warning
            pathType: Prefix
            backend: {service: {name: cart, port: {number: 80}}}
