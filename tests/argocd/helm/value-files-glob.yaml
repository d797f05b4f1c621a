# A pattern gives its files in order, except those that are also named.
# argocd: deploys 1
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  source:
    repoURL: THIS_REPOSITORY
    targetRevision: HEAD
    path: chart
    helm:
      valueFiles: [../envs/c.yaml, '../envs/*.yaml', '../more/**/*.yaml']
--- # file: envs/a.yaml
colour: a
size: 2
--- # file: envs/b.yaml
colour: b
--- # file: envs/c.yaml
colour: c
zone: c
--- # file: more/deep/er/d.yaml
depth: 2
