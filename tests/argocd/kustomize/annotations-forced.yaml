# `forceCommonAnnotations` replaces the kustomization's annotation.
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
      commonAnnotations: {owner: ada}
      forceCommonAnnotations: true
--- # file: overlay/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
commonAnnotations: {owner: own, team: own}
