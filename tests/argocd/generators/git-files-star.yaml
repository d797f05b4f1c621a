# For files the pattern is git's, in which `*` also matches a slash.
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
        files:
          - path: envs/*/config.yaml
          - {path: envs/old/*, exclude: true}
  template:
    metadata:
      name: 'web-{{.env}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
--- # file: envs/config.yaml
env: top
--- # file: envs/dev/config.yaml
env: dev
--- # file: envs/eu/prod/config.yaml
env: prod
--- # file: envs/old/config.yaml
env: old
