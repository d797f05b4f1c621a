# Later files win. A path starts at the chart or, with a slash, at the repository's top.
# argocd: deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: THIS_REPOSITORY
    targetRevision: HEAD
    path: chart
    helm:
      valueFiles: [values-dev.yaml, ../envs/eu.yaml, /envs/last.yaml]
--- # file: chart/values-dev.yaml
colour: red
size: 2
nested: {first: dev}
--- # file: envs/eu.yaml
size: 3
zone: eu
--- # file: envs/last.yaml
zone: last
nested: {second: null}
