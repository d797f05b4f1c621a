# A matrix may hold a matrix.
# argocd: generates 4, deploys 4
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
          - matrix:
              generators:
                - list:
                    elements:
                      - {env: dev}
                      - {env: prod}
                - list:
                    elements:
                      - {zone: a}
                      - {zone: b}
  template:
    metadata:
      name: '{{.app}}-{{.env}}-{{.zone}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: '{{.env}}-{{.zone}}'}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
