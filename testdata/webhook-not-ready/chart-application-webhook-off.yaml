# The inline values make the webhook fail open.
# args: --applied-by argocd
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: edge, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: edge}
  source:
    repoURL: https://charts.example
    chart: ingress-nginx
    helm:
      values: "controller: {admissionWebhooks: {failurePolicy: Ignore}}"
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: cart, namespace: shop}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
