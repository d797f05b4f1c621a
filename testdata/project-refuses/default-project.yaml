# Argo CD creates `default` to allow everything, and an apply keeps the lists that it never wrote.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default, namespace: argocd}
spec: {description: all the rest}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: tools}
  source:
    repoURL: https://git.example/other/ops.git
    path: apps/web
