# A source has one type.
# argocd: fails "multiple application sources defined"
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
    path: both
    helm: {releaseName: shop}
    kustomize: {namePrefix: a-}
--- # file: both/Chart.yaml
apiVersion: v2
name: both
version: 1.0.0
--- # file: both/templates/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: from-helm}
--- # file: both/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
