# After a manifest, a document with no kind is an error.
# argocd: fails "Failed to unmarshal"
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: THIS_REPOSITORY
    targetRevision: HEAD
    path: files
--- # file: files/a.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
---
replicas: 2
