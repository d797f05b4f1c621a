# `skipSchemaValidation` lets them through.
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
      valuesObject: {size: large}
      skipSchemaValidation: true
--- # file: chart/values.schema.json
{"type": "object", "properties": {"size": {"type": "integer"}}}
