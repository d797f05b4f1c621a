# The template of a matrix's child is ignored.
# argocd: generates 1, deploys 1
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
                - {app: web}
          - list:
              elements:
                - {env: dev}
              template:
                metadata: {name: ignored}
                spec: {project: '', destination: {}}
  template:
    metadata:
      name: '{{.app}}-{{.env}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
