apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: web
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - cluster: staging
          - cluster: prod
  template:
    metadata:
      name: web-{{ .cluster }}
    spec:
      project: shop
      source:
        repoURL: https://git.example/acme/deploy.git
        targetRevision: main
        path: web/{{ .cluster }}
      destination:
        name: "{{ .cluster }}"
        namespace: shop
      syncPolicy:
        automated: {prune: true}
