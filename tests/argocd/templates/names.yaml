# Argo CD's own `normalize` and `slugify`.
# argocd: generates 1, deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - {env: dev, size: 3, ratio: 1.5, live: false, blank: '', teams: [red, green, blue], deep: {b: two, a: one}}
  template:
    metadata:
      name: 'web'
      annotations:
        normalize: '{{normalize "_Feature/Big Shop.v2!"}}'
        slugify: '{{slugify "Feature/Big  Shop.v2!"}}'
        words: '{{"feature/a-rather-long-branch-name" | slugify 20}}'
        letters: '{{"feature/a-rather-long-branch-name" | slugify 20 false}}'
        fifty: '{{repeat 12 "words-" | slugify}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
