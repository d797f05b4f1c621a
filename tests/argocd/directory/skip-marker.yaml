# The marker skips its whole file, wherever it stands.
# argocd: deploys 1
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
--- # file: files/b.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: b}
---
# +argocd:skip-file-rendering
apiVersion: v1
kind: ConfigMap
metadata: {name: c}
