# Any selector leaves the local cluster out.
# argocd: generates 1, deploys 0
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
        selector: {matchLabels: {env: prod}}
        values: {where: '{{.name}}-{{.metadata.labels.zone}}'}
  template:
    metadata:
      name: 'web-{{.nameNormalized}}'
      annotations:
        where: '{{.values.where}}'
        owner: '{{index .metadata.annotations "owner"}}'
    spec:
      project: default
      destination: {server: '{{.server}}', namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
