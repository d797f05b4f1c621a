# A Secret for the local cluster takes the built-in entry's place.
# argocd: generates 1, deploys 1
--- # file: argocd/deploy.yaml
apiVersion: v1
kind: Secret
metadata:
  name: home
  namespace: argocd
  labels: {argocd.argoproj.io/secret-type: cluster, env: prod}
stringData: {name: home, server: https://kubernetes.default.svc}
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - clusters: {}
  template:
    metadata:
      name: 'web-{{.name}}'
      annotations:
        env: '{{.metadata.labels.env}}'
    spec:
      project: default
      destination: {server: '{{.server}}', namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
