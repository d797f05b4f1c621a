# A patch must fit an Application's types.
# argocd: fails "invalid templatePatch"
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - {env: dev}
  template:
    metadata:
      name: 'web'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
  templatePatch: |
    spec:
      syncPolicy: {automated: {prune: '{{.env}}'}}
