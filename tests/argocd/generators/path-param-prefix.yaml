# A prefix keeps the paths of two git generators apart.
# argocd: generates 2, deploys 2
--- # file: argocd/deploy.yaml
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
              directories: [{path: apps/cart}]
              pathParamPrefix: app
          - git:
              repoURL: THIS_REPOSITORY
              revision: HEAD
              files: [{path: 'envs/*/config.yaml'}]
              pathParamPrefix: file
  template:
    metadata:
      name: '{{.app.path.basename}}-{{.file.path.basename}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: '{{.app.path.path}}'
--- # file: apps/cart/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: cart}
--- # file: envs/dev/config.yaml
env: dev
cluster: {zone: a, size: 2, large: 12000000, spot: true}
teams: [red, green]
--- # file: envs/prod/config.yaml
env: prod
cluster: {zone: b, size: 2.5, large: 3, spot: false}
teams: [blue]
