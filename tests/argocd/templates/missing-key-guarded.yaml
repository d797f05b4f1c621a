# Under `missingkey=error`, these ways to ask are safe.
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
      name: 'web'
      annotations:
        index: '{{index . "absent" | default "none"}}'
        dig: '{{dig "deep" "absent" "none" .}}'
        has: '{{if hasKey . "absent"}}{{.absent}}{{else}}none{{end}}'
        and: '{{and .live .absent}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
  goTemplateOptions: [missingkey=error]
