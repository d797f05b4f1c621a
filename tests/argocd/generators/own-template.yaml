# A generator's own template wins, and the set's fills its gaps.
# argocd: generates 2, deploys 3
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - {env: dev}
    - list:
        elements:
          - {env: prod}
        template:
          metadata:
            annotations: {owner: grace, pager: always}
          spec:
            project: ''
            destination: {namespace: live}
            source: {repoURL: '', path: base}
            syncPolicy: {syncOptions: [Replace=true]}
  template:
    metadata:
      name: 'web-{{.env}}'
      annotations:
        owner: ada
        team: shop
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
      syncPolicy:
        automated: {prune: true}
        syncOptions: [CreateNamespace=true]
