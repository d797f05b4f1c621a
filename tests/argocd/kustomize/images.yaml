# A new tag, and a new name with a digest.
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
    path: base
    kustomize:
      images:
        - registry.example/web:2
        - registry.example/proxy=mirror.example:5000/proxy@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
