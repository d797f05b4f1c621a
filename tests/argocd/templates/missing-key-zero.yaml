# `missingkey=zero` gives an empty string only in a map of strings, such as a generator's `values`.
# argocd: generates 1, deploys 1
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
        directories: [{path: plain}]
        values: {env: dev}
  template:
    metadata:
      name: 'web'
      annotations:
        absent: '[{{.absent}}] [{{.values.absent}}]'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
  goTemplateOptions: [missingkey=zero]
