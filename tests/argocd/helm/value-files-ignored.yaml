# `ignoreMissingValueFiles` passes over files and patterns that lead nowhere.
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
      valueFiles: [absent.yaml, 'absent-*.yaml', dev.yaml]
      ignoreMissingValueFiles: true
--- # file: chart/dev.yaml
colour: red
