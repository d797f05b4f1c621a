# A denial wins over a wildcard.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: argocd}
spec:
  sourceRepos: ['https://git.example/shop/*']
  destinations: [{server: '*', namespace: '*'}, {server: '*', namespace: '!kube-*'}]
  namespaceResourceBlacklist: [{group: '', kind: ConfigMap}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: dns, namespace: argocd}
spec:
  project: shop
  destination: {server: https://kubernetes.default.svc, namespace: kube-system} # expect: warning
  source:
    repoURL: https://git.example/shop/ops.git
    path: apps/dns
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
kind: ConfigMap # expect: warning
metadata: {name: settings, namespace: shop}
data:
  mode: live
