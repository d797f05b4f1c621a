# A patch can set what isn't a string. It merges maps and replaces lists.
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
          - {env: dev, auto: true, size: 2}
          - {env: prod, auto: false, size: 5}
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        owner: ada
        team: shop
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: chart
        helm:
          parameters: [{name: colour, value: red}]
  templatePatch: |
    metadata:
      annotations: {owner: null, env: {{.env}}}
    spec:
      source:
        helm:
          parameters: [{name: size, value: '{{.size}}'}]
      {{- if .auto}}
      syncPolicy:
        automated: {prune: {{.auto}}}
      {{- end}}
