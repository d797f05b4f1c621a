# The repository joins the project through its Secret.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: argocd}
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
---
apiVersion: v1
kind: Secret
metadata: {name: ops, namespace: argocd, labels: {argocd.argoproj.io/secret-type: repository}}
stringData:
  url: https://git.example/shop/ops.git
  project: shop
