# The values switch the webhook off.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: edge, namespace: edge}
spec:
  interval: 1h
  chart:
    spec: {chart: ingress-nginx, sourceRef: {kind: HelmRepository, name: edge}}
  values: {controller: {admissionWebhooks: {enabled: false}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: cart, namespace: shop}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
