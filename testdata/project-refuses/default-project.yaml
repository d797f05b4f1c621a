# Argo CD creates `default` to allow everything. The apply replaces only the list that is written.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default, namespace: argocd}
spec:
  sourceRepos: ['https://git.example/shop/*']
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: tools}
  source:
    repoURL: https://git.example/other/ops.git # expect: warning
    path: apps/web
