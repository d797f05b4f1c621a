# For folders, `**` is no more than `*`.
# argocd: generates 2, deploys 2
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - git:
        repoURL: THIS_REPOSITORY
        revision: HEAD
        directories: [{path: 'apps/**'}, {path: 'apps/[n-p]l?', exclude: true}]
  template:
    metadata:
      name: '{{.path.basenameNormalized}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: '{{.path.path}}'
--- # file: apps/cart/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: cart}
--- # file: apps/Order_Queue/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: queue}
--- # file: apps/old/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: old}
--- # file: apps/cart/deeper/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: deeper}
--- # file: apps/.hidden/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: hidden}
--- # file: apps/README.md
Not a folder.
