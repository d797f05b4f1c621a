# kubectl neither waits for the chart nor retries.
# args: --applied-by kubectl
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: edge, namespace: edge}
spec:
  interval: 1h
  chart:
    spec: {chart: ingress-nginx, sourceRef: {kind: HelmRepository, name: edge}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress # expect: warning
metadata: {name: cart, namespace: shop}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
