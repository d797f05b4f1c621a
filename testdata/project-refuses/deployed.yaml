# One Application deploys both, so this is the project in use. A Secret could still add the repository.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: root, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: argocd}
  source:
    repoURL: https://git.example/shop/ops.git
    path: argocd
--- # file: argocd/all.yaml
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: argocd}
spec:
  sourceRepos: ['https://git.example/shop/*']
  destinations: [{server: https://kubernetes.default.svc, namespace: shop}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: shop
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: https://git.example/shop/team/ops.git # expect: warning
    path: deploy
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cart, namespace: argocd}
spec:
  project: shop
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: https://git.example/shop/ops.git
    path: apps/cart
--- # file: apps/cart/settings.yaml
apiVersion: v1
kind: Namespace # expect: error
metadata: {name: shop}
