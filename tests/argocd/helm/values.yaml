# `values` wins over files, and parameters win over it.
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
      valueFiles: [dev.yaml]
      values: |
        colour: inline
        size: 3
      parameters: [{name: size, value: '4'}]
--- # file: chart/dev.yaml
colour: file
size: 2
zone: file
