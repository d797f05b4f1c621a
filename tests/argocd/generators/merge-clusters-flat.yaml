# Without Go templates, a merge key may be a flat name.
# argocd: generates 3, deploys 1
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
  generators:
    - merge:
        mergeKeys: [server, metadata.labels.env]
        generators:
          - clusters:
              values: {size: small}
          - list:
              elements:
                - {metadata.labels.env: prod, values.size: large, server: https://east.example}
  template:
    metadata:
      name: 'web-{{nameNormalized}}'
      annotations:
        size: '{{values.size}}'
    spec:
      project: default
      destination: {server: '{{server}}', namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
