# The Ingress is there before the chart.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: edge, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: edge}
  source:
    repoURL: https://charts.example
    chart: ingress-nginx
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cart
  namespace: shop
  annotations: {argocd.argoproj.io/sync-wave: "-1"}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
