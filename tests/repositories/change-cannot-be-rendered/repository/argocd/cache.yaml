apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cache, namespace: argocd}
spec:
  destination: {name: in-cluster, namespace: shop}
  source: {repoURL: "https://charts.example.com", chart: cache, targetRevision: 1.0.0}
