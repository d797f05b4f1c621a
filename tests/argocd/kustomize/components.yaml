# Components follow the kustomization's, and one that it lists isn't added again.
# argocd: deploys 4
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
    path: overlay
    kustomize:
      components: [../parts/cache, ../parts/tracing]
--- # file: overlay/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
components: [../parts/tracing]
--- # file: parts/cache/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
commonAnnotations: {last: cache}
configMapGenerator: [{name: cache, literals: [part=cache]}]
--- # file: parts/tracing/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
commonAnnotations: {last: tracing}
configMapGenerator: [{name: tracing, literals: [part=tracing]}]
