# `missingkey=error` makes a missing key stop the set.
# argocd: fails "map has no entry for key"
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
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        size: '{{.size | default 1}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
  goTemplateOptions: [missingkey=error]
