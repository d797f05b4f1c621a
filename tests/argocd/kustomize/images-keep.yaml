# `*` keeps that part of the kustomization's entry.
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
    path: overlay
    kustomize:
      images: ['registry.example/web=*:2', 'registry.example/proxy=mirror.example/proxy:*']
--- # file: overlay/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
images:
  - {name: registry.example/web, newName: own.example/web, newTag: own}
  - {name: registry.example/proxy, newName: own.example/proxy, newTag: own}
