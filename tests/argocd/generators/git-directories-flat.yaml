# Without Go templates, the path is a set of flat names.
# argocd: generates 3, deploys 3
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators:
    - git:
        repoURL: THIS_REPOSITORY
        revision: HEAD
        directories: [{path: 'apps/*'}]
        values: {label: 'app-{{path.basename}}'}
  template:
    metadata:
      name: '{{path.basenameNormalized}}'
      annotations:
        segments: '{{path[0]}} {{path[1]}} {{path[2]}}'
        label: '{{values.label}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: '{{path}}'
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
