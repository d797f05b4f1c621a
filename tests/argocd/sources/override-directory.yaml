# An override may set directory options, and is not deployed itself.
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
    path: files
--- # file: files/.argocd-source.yaml
directory: {recurse: true}
--- # file: files/a.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
--- # file: files/sub/b.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: b}
