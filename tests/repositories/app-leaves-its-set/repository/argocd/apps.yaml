apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: apps, namespace: argocd}
spec:
  generators:
    - list:
        elements:
          - app: shop
          - app: wiki
  template:
    metadata: {name: '{{app}}'}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source: {repoURL: https://git.example/shop.git, path: 'apps/{{app}}'}
      syncPolicy: {automated: {prune: true}}
