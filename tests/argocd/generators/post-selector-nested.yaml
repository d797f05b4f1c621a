# A child's selector applies without `applyNestedSelectors`.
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
          - matrix:
              generators:
                - list:
                    elements:
                      - {env: dev}
                      - {env: prod}
                  selector: {matchLabels: {env: prod}}
                - list:
                    elements:
                      - {zone: a}
                      - {zone: b, closed: always}
      selector:
        matchExpressions: [{key: closed, operator: DoesNotExist}]
  template:
    metadata:
      name: '{{.app}}-{{.env}}-{{.zone}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
