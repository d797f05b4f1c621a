# The file for one Application is applied after the one for all.
# argocd: deploys 2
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
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: other, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: THIS_REPOSITORY
    targetRevision: HEAD
    path: chart
--- # file: chart/.argocd-source.yaml
helm:
  valuesObject: {size: 2}
  parameters: [{name: colour, value: all}, {name: zone, value: all}]
--- # file: chart/.argocd-source-web.yaml
helm:
  parameters: [{name: colour, value: web}]
