# The balancer has the certificate.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: shop, annotations: {alb.ingress.kubernetes.io/certificate-arn: arn}}
spec:
  defaultBackend: {service: {name: web, port: {number: 80}}}
