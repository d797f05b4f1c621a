# Later generators override the first, and add no element to it.
# argocd: generates 2, deploys 2
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - merge:
        mergeKeys: [env]
        generators:
          - list:
              elements:
                - {env: dev, size: 1, deep: {a: base}}
                - {env: prod, size: 1, spot: true, deep: {a: base, b: base}}
          - list:
              elements:
                - {env: prod, size: 5, spot: false, deep: {b: second}}
                - {env: other, size: 9}
          - list:
              elements:
                - {env: prod, size: 7}
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        all: '{{toJson .}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
