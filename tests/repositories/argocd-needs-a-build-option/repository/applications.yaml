apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: cart, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: cart}
  source: {repoURL: https://git.example/shop.git, path: apps/cart}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: mail, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: mail}
  source: {repoURL: https://git.example/shop.git, path: apps/mail}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: search, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: search}
  source: {repoURL: https://git.example/shop.git, path: apps/search}
