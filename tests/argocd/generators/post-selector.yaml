# A selector sees flattened parameters as text, and its values needn't be valid labels.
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
          - {env: dev, deep: {live: true}, url: 'https://a.example'}
          - {env: test, deep: {live: false}, url: 'https://a.example'}
          - {env: prod, deep: {live: true}, url: 'https://b.example'}
      selector:
        matchLabels: {deep.live: 'true'}
        matchExpressions: [{key: url, operator: In, values: ['https://a.example']}]
  template:
    metadata:
      name: 'web-{{.env}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
