apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  syncPolicy: {preserveResourcesOnDeletion: false}
  generators:
    - list: {elements: [{name: red}, {name: blue}]}
  template:
    metadata: {name: '{{name}}'}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{name}}'}
      source: {repoURL: https://git.example/shop/ops.git, path: 'apps/web'}
