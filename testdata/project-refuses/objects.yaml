# No cluster-wide kind is allowed by default, nor another namespace.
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
    repoURL: https://git.example/shop/ops.git
    path: apps/web
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: Namespace # expect: warning
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: tools} # expect: warning
data:
  mode: live
---
apiVersion: shop.example/v1
kind: Catalogue
metadata: {name: main}
