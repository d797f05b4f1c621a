# Only the second namespace is among the project's sources.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: argocd}
spec:
  sourceRepos: ['https://git.example/shop/*']
  destinations: [{server: https://kubernetes.default.svc, namespace: shop}]
  sourceNamespaces: [team-*]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: shop} # expect: warning
spec:
  project: shop
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: https://git.example/shop/ops.git
    path: a/b
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cart, namespace: team-cart}
spec:
  project: shop
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: https://git.example/shop/ops.git
    path: a/b
