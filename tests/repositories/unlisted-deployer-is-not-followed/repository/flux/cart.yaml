apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: cart, namespace: flux-system}
spec:
  path: ./cart
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  targetNamespace: shop
