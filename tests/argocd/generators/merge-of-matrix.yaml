# A merge may hold a matrix, and have two keys.
# argocd: generates 2, deploys 2
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - merge:
        mergeKeys: [app, env]
        generators:
          - matrix:
              generators:
                - list:
                    elements:
                      - {env: dev}
                      - {env: prod}
                - list:
                    elements:
                      - {app: web, size: small}
          - list:
              elements:
                - {app: web, env: prod, size: large}
  template:
    metadata:
      name: '{{.app}}-{{.env}}'
      annotations:
        size: '{{.size}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
