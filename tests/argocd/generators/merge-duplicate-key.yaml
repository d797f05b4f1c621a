# The merge keys must tell the elements apart.
# argocd: fails "not unique by the given mergeKeys"
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - merge:
        mergeKeys: [env]
        generators:
          - list:
              elements:
                - {env: dev, zone: a}
                - {env: dev, zone: b}
          - list:
              elements:
                - {env: dev}
  template:
    metadata:
      name: 'web-{{.zone}}'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
