# A file's list becomes the second generator's elements.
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
              files: [{path: envs/all.yaml}]
          - list:
              elements: []
              elementsYaml: '{{.envs | toJson}}'
  template:
    metadata:
      name: '{{.app}}-{{.env}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
--- # file: envs/all.yaml
app: web
envs: [{env: dev}, {env: prod}]
