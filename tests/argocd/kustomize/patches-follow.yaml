# The Application's patches run after the kustomization's, and before its prefix and replicas.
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
    kustomize:
      patches:
        - target: {kind: Deployment, name: web}
          patch: |
            - {op: replace, path: /spec/minReadySeconds, value: 9}
            - {op: replace, path: /spec/replicas, value: 9}
--- # file: overlay/kustomization.yaml
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
namePrefix: own-
replicas: [{name: web, count: 4}]
patches:
  - target: {kind: Deployment}
    patch: '- {op: add, path: /spec/minReadySeconds, value: 5}'
