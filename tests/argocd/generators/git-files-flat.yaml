# Without Go templates, maps and lists are flattened with dots.
# argocd: generates 2, deploys 2
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators:
    - git:
        repoURL: THIS_REPOSITORY
        revision: HEAD
        files: [{path: 'envs/*/config.yaml'}]
  template:
    metadata:
      name: 'web-{{env}}'
      annotations:
        cluster: '{{cluster.zone}} {{cluster.size}} {{cluster.large}} {{cluster.spot}} {{cluster}}'
        teams: '{{teams.0}} {{teams.1}}'
        path: '{{path}} {{path[1]}} {{path.filename}} {{path.filenameNormalized}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
--- # file: envs/dev/config.yaml
env: dev
cluster: {zone: a, size: 2, large: 12000000, spot: true}
teams: [red, green]
--- # file: envs/prod/config.yaml
env: prod
cluster: {zone: b, size: 2.5, large: 3, spot: false}
teams: [blue]
