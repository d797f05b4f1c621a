# `ignoreMissingComponents` passes over one that is not there.
# argocd: deploys 3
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
    path: base
    kustomize:
      components: [../parts/absent, ../parts/cache]
      ignoreMissingComponents: true
--- # file: parts/cache/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
commonAnnotations: {last: cache}
configMapGenerator: [{name: cache, literals: [part=cache]}]
