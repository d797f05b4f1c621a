# An empty file still gives an Application.
# argocd: generates 1, deploys 1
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
        files: [{path: 'envs/*/config.yaml'}]
  template:
    metadata:
      name: 'web-{{.path.basename}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
--- # file: envs/dev/config.yaml
