# A source with a `ref` and a path deploys that path. `$name` is still the repository's top.
# argocd: deploys 2
--- # file: argocd/deploy.yaml
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  project: default
  destination: {server: https://kubernetes.default.svc, namespace: shop}
  sources:
    - repoURL: THIS_REPOSITORY
      targetRevision: HEAD
      path: chart
      helm: {valueFiles: [$config/envs/dev.yaml]}
    - repoURL: THIS_REPOSITORY
      targetRevision: HEAD
      ref: config
      path: plain
--- # file: envs/dev.yaml
colour: red
--- # file: plain/envs/dev.yaml
colour: wrong
