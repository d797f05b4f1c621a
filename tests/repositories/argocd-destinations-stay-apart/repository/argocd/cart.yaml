apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cart, namespace: argocd}
spec:
  destination: {name: edge, namespace: shop}
  source: {path: cart}
