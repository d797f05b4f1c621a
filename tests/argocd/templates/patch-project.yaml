# A patch, here in JSON, cannot change the project. Its finalizers are added to the others.
# argocd: generates 1, deploys 2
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
  template:
    metadata:
      name: 'web'
    spec:
      project: default
      destination: {server: https://kubernetes.default.svc, namespace: shop}
      source:
        repoURL: THIS_REPOSITORY
        targetRevision: HEAD
        path: plain
  templatePatch: |
    {"metadata": {"name": "web-{{.env}}", "finalizers": ["shop.example/keep"]},
     "spec": {"project": "other", "source": {"path": "base"}}}
