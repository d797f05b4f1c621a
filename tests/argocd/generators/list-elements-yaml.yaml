# `elementsYaml` adds to `elements`.
# argocd: generates 3, deploys 3
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - {env: dev}
        elementsYaml: |
          - env: test
          - {env: prod, size: 3}
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        size: '{{.size}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
