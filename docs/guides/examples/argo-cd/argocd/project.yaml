apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: shop
  namespace: argocd
spec:
  sourceRepos:
    - https://git.example/acme/deploy.git
  destinations:
    - {name: staging, namespace: shop}
