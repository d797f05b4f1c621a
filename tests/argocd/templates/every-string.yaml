# Strings are templates at any depth, in lists and in `valuesObject` too.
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
      name: 'web-{{.env}}'
      namespace: elsewhere
      labels: {'for-{{.env}}': '{{.blank}}'}
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: chart
        helm:
          releaseName: '{{.env}}'
          parameters: [{name: size, value: '{{.size}}'}]
          valuesObject:
            '{{.env}}': {teams: ['{{first .teams}}'], count: '{{.size}}', spot: false}
          values: 'ignored: {{.env}}'
      syncPolicy:
        automated: {}
        syncOptions: ['CreateNamespace={{not .live}}']
      info: [{name: env, value: '{{.env}}'}]
