# `$name` must be the `ref` of a source.
# argocd: fails "not one of the available sources"
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  sources:
    - repoURL: THIS_REPOSITORY
      targetRevision: HEAD
      path: chart
      helm: {valueFiles: [$conifg/envs/dev.yaml]}
    - repoURL: THIS_REPOSITORY
      targetRevision: HEAD
      ref: config
--- # file: envs/dev.yaml
colour: red
