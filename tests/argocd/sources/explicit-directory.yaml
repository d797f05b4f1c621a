# A `directory` option settles the type, so the kustomization isn't built. Excluded, it isn't deployed
# either.
# argocd: deploys 2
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
    directory: {exclude: kustomization.yaml}
--- # file: overlay/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [listed.yaml]
namePrefix: never-
--- # file: overlay/listed.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: listed}
--- # file: overlay/unlisted.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: unlisted}
