# `flatList` gives one Application for all. Their order is a Go map's, so the template sorts them.
# argocd: generates 1, deploys 1
--- # file: argocd/deploy.yaml
apiVersion: v1
kind: Secret
metadata:
  name: east
  namespace: argocd
  labels: {argocd.argoproj.io/secret-type: cluster, env: prod, zone: east}
  annotations: {owner: ada}
stringData: {name: East_1, server: https://east.example, project: default}
---
apiVersion: v1
kind: Secret
metadata:
  name: west
  namespace: argocd
  labels: {argocd.argoproj.io/secret-type: cluster, env: dev, zone: west}
stringData: {name: west, server: https://west.example}
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - clusters:
        flatList: true
        selector:
          matchExpressions: [{key: zone, operator: Exists}]
  template:
    metadata:
      name: 'web'
      annotations:
        zones: '{{$all := list}}{{range .clusters}}{{$all = append $all .metadata.labels.zone}}{{end}}{{sortAlpha $all}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
