# Without Go templates, two values for one name are an error.
# argocd: fails "found duplicate key env"
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  generators:
    - matrix:
        generators:
          - list:
              elements:
                - {env: dev}
          - list:
              elements:
                - {env: prod}
  template:
    metadata:
      name: 'web-{{env}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
