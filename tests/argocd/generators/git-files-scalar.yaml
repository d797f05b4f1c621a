# A file that holds neither an object nor a list stops the set.
# argocd: fails "unable to parse file"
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
        files: [{path: 'envs/*.txt'}]
  template:
    metadata:
      name: 'web-{{.env}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
--- # file: envs/dev.txt
only words
