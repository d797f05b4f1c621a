# Each folder goes to each cluster.
# argocd: generates 4, deploys 0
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
    - matrix:
        generators:
          - git:
              repoURL: THIS_REPOSITORY
              revision: HEAD
              directories: [{path: plain}, {path: base}]
          - clusters:
              selector: {matchLabels: {argocd.argoproj.io/secret-type: cluster}}
  template:
    metadata:
      name: '{{.path.basename}}-{{.nameNormalized}}'
    spec:
      project: default
      destination: {server: '{{.server}}', namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: '{{.path.path}}'
