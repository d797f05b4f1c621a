apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  syncPolicy: {preserveResourcesOnDeletion: false}
  generators:
    - git: {repoURL: https://git.example/shop/ops.git, directories: [{path: apps/*}]}
  template:
    metadata: {name: '{{path.basename}}'}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{path.basename}}'}
      source: {repoURL: https://git.example/shop/ops.git, path: '{{path}}'}
