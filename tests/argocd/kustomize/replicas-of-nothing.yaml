# A count must name a workload.
# argocd: fails "does not match a config"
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
    path: base
    kustomize:
      replicas: [{name: wed, count: 3}]
