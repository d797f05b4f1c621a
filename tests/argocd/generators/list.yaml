# Each element gives an Application, here with a namespace of its own.
# argocd: generates 2, deploys 2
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
          - {env: prod}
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
