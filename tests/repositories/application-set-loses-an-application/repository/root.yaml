apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: root, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: argocd}
  source:
    repoURL: https://git.example/shop/ops.git
    path: argocd
  syncPolicy: {automated: {prune: true, allowEmpty: true}}
