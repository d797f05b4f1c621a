apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
  namespace: argocd
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  destination: {name: in-cluster, namespace: shop}
  source:
    repoURL: https://git.example.com/shop.git
    path: apps/shop
  syncPolicy: {}
