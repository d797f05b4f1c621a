# An override may not add a second type.
# argocd: fails "multiple application sources defined"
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
    helm: {releaseName: own}
--- # file: chart/.argocd-source.yaml
kustomize: {namePrefix: file-}
