apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
  prune: true
  targetNamespace: web
  postBuild:
    substitute: {}
    substituteFrom: [{kind: Secret, name: vars}]
