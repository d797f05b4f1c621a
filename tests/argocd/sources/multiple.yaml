# Each source adds its objects. `source` is then ignored.
# argocd: deploys 3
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
      path: base
      kustomize: {namePrefix: dev-}
    - repoURL: THIS_REPOSITORY
      targetRevision: HEAD
      path: chart
  source: {repoURL: THIS_REPOSITORY, path: plain}
