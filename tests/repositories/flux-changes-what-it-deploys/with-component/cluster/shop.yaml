apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: shop, namespace: flux-system}
spec:
  path: ./prod
  components: [../ha]
  targetNamespace: shop
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
