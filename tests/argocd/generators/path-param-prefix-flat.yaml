# Without Go templates, the prefix starts each flat name.
# argocd: generates 1, deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators:
    - git:
        repoURL: THIS_REPOSITORY
        revision: HEAD
        directories: [{path: plain}]
        pathParamPrefix: app
  template:
    metadata:
      name: '{{app.path.basename}}'
      annotations:
        paths: '{{app.path[0]}} {{path}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: '{{app.path}}'
