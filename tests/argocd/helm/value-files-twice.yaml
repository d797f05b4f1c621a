# A file that is named twice is read only the first time.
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
      valueFiles: [a.yaml, b.yaml, a.yaml]
--- # file: chart/a.yaml
colour: a
--- # file: chart/b.yaml
colour: b
