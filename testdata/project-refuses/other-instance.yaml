# The project belongs to another Argo CD.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: team}
spec:
  sourceRepos: []
  destinations: [{server: https://kubernetes.default.svc, namespace: shop}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: shop
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: https://git.example/shop/ops.git
    path: a/b
