apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cart, namespace: argocd}
spec:
  destination: {server: https://kubernetes.default.svc, namespace: cart}
  syncPolicy: {automated: {prune: true}}
  sources:
    - {repoURL: https://git.example/shop/ops.git, path: apps/cart}
    - {repoURL: https://git.example/shop/ops.git, path: apps/store}
