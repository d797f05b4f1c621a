# Values must fit the chart's schema.
# argocd: fails "don't meet the specifications"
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
--- # file: chart/values.schema.json
{"type": "object", "properties": {"size": {"type": "integer"}}}
