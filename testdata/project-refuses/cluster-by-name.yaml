# The cluster of that name may have that server.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: argocd}
spec:
  sourceRepos: ['https://git.example/shop/*']
  destinations: [{server: https://east.example, namespace: shop}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: shop
  destination: {name: east, namespace: shop}
  source:
    repoURL: https://git.example/shop/ops.git
    path: a/b
