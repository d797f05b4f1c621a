# One note stands for all that the chart delays.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: edge, namespace: edge}
spec:
  interval: 1h
  chart:
    spec: {chart: ingress-nginx, sourceRef: {kind: HelmRepository, name: edge}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress # expect: note
metadata: {name: cart, namespace: shop}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: search, namespace: shop}
spec:
  defaultBackend: {service: {name: search, port: {number: 8080}}}
