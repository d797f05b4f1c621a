apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: shop, namespace: flux-system}
spec:
  path: ./prod
  targetNamespace: shop
  postBuild:
    substitute: {STOP: '0'}
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
