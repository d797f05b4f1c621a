# Without Go templates, labels and annotations are flat names.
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
  generators:
    - clusters:
        selector:
          matchExpressions: [{key: env, operator: NotIn, values: [dev]}]
        values: {zone: '{{metadata.labels.zone}}'}
  template:
    metadata:
      name: 'web-{{nameNormalized}}'
      annotations:
        about: '{{values.zone}} {{metadata.annotations.owner}} {{metadata.labels.absent}}'
    spec:
      project: default
      destination: {name: '{{name}}', namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
