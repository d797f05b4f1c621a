# Whoever writes one list of `default` has likely written the other before.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default, namespace: argocd}
spec: {sourceRepos: ['*']}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: tools} # expect: warning
  source:
    repoURL: https://git.example/other/ops.git
    path: apps/web
