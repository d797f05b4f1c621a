# With a health check for Applications the wave waits.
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
  annotations: {argocd.argoproj.io/sync-wave: "1"}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
--- # file: argocd/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: argocd-cm, namespace: argocd}
data:
  resource.customizations.health.argoproj.io_Application: return obj.status.health
