# Without Go templates, spaces in a tag are trimmed, an unknown tag stays, and keys are templates too.
# argocd: generates 1, deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators:
    - list:
        elements:
          - {env: dev, again: '{{env}}'}
  template:
    metadata:
      name: 'web-{{ env }}'
      labels: {env: '{{env}}'}
      annotations:
        unknown: '{{ absent }} {{.env}} {{}}'
        once: '{{again}}'
        'for-{{env}}': key
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
