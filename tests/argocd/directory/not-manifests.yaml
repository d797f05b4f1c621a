# YAML that doesn't look like a manifest is passed over.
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
---
# Nothing.
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
--- # file: files/values.yaml
replicas: 2
--- # file: files/list.yaml
[a, b]
--- # file: files/empty.yaml
--- # file: files/README.md
Words.
