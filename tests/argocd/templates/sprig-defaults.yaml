# Sprig's defaults, types and versions.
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
        default: '{{default "x" .blank}} {{default true .live}} {{default "x" .size}} {{coalesce .blank .absent .env}}'
        empty: '{{empty .blank}} {{empty .teams}} {{all .env .blank}} {{any .env .blank}} {{ternary "a" "b" .live}}'
        types: '{{kindOf .size}} {{typeOf .teams}} {{kindIs "map" .deep}} {{typeIs "string" .env}} {{deepEqual .deep .deep}}'
        versions: '{{semverCompare ">=1.2 <2" "v1.10.0"}} {{semverCompare "^1.2" "1.3.0-rc.1"}} {{(semver "1.2.3").Minor}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
