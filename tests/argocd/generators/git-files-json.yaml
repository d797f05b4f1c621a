# A file may hold an object or a list of them.
# argocd: generates 3, deploys 3
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - git:
        repoURL: THIS_REPOSITORY
        revision: HEAD
        files: [{path: 'envs/*.json'}]
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        file: '{{.path.filename}} {{.path.filenameNormalized}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
--- # file: envs/One_Env.json
{"env": "dev"}
--- # file: envs/several.json
[{"env": "test"}, {"env": "prod"}]
