# With Go templates maps are merged, and the first generator wins.
# argocd: generates 1, deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - matrix:
        generators:
          - list:
              elements:
                - {env: dev, empty: '', deep: {a: first, b: first}}
          - list:
              elements:
                - {env: prod, empty: second, deep: {b: second, c: second}}
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        all: '{{toJson .}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
