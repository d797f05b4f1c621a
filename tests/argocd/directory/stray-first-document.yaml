# After a first document with no kind, a file that holds a manifest is an error.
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
replicas: 2
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
