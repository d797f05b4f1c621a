# `kubeVersion` and `apiVersions` replace the cluster's.
# argocd: deploys 1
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
    path: chart
    helm:
      kubeVersion: v1.30.2
      apiVersions: [shop.example/v1]
