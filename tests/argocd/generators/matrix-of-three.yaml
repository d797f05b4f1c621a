# A matrix takes exactly two generators.
# argocd: fails "more than two generators"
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
                - {env: dev}
          - list:
              elements:
                - {zone: a}
          - list:
              elements:
                - {app: web}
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
