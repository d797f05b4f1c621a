# The flag may be written with `=` too.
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
  kustomize.buildOptions: --load-restrictor=LoadRestrictionsNone
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  mode: live
--- # file: apps/web/prod/kustomization.yaml
resources: [../settings.yaml]
