# An element of a list names no folder.
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators:
    - list: {elements: [{app: web}, {app: wbe}]} # expect: warning
  template:
    metadata: {name: '{{app}}'}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: https://git.example/shop/ops.git
        path: 'apps/{{app}}'
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: live
