apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cart, namespace: argocd}
spec:
  destination: {name: in-cluster, namespace: shop}
  source: {path: cart}
