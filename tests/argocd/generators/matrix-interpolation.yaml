# The second generator is a template over the first one's parameters.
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
          - list:
              elements:
                - {folder: dev}
                - {folder: prod}
                - {folder: absent}
          - git:
              repoURL: THIS_REPOSITORY
              revision: HEAD
              files: [{path: 'envs/{{.folder}}/config.yaml'}]
              values: {own: '{{.cluster.zone}}'}
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        values: '{{.values}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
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
