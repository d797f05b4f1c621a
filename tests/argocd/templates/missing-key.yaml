# By default a missing key is printed, and is no error.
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
        plain: '{{.absent}}'
        below: '{{.deep.absent}} {{.absent.deeper}}'
        index: '{{index . "absent"}}'
        default: '{{.absent | default "other"}}'
        quote: '[{{.absent | quote}}] {{.absent | toString}} {{.absent | toJson}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
