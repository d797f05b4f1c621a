apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: strict, namespace: argocd}
spec:
  destination: {name: in-cluster, namespace: shop}
  source: {path: strict}
