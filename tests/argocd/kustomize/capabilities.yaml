# `kubeVersion` and `apiVersions` change nothing in a root with no chart.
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
      kubeVersion: 1.30.0
      apiVersions: [shop.example/v1]
