# A file parameter is a file's text, and wins over other parameters.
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
      parameters: [{name: motd, value: short}]
      fileParameters: [{name: motd, path: files/motd.txt}]
--- # file: chart/files/motd.txt
Hello,
shop.
