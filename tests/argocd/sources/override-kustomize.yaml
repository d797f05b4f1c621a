# `.argocd-source.yaml` is a merge patch over the source. It can't change the path.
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
      namePrefix: dev-
      nameSuffix: -v2
      images: [registry.example/proxy:2]
--- # file: base/.argocd-source.yaml
path: plain
kustomize:
  namePrefix: file-
  images: [registry.example/web:3]
