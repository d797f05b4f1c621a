# A folder may lie anywhere.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: shop}
  source: {repoURL: https://git.example/shop.git, path: apps/web/prod}
--- # file: argocd/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: argocd-cm, namespace: argocd}
data:
  timeout.reconciliation: 60s
--- # file: apps/web/base/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  mode: live
--- # file: apps/web/prod/kustomization.yaml
resources: [../base]
--- # file: apps/web/base/kustomization.yaml
resources: [settings.yaml]
