apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: top, namespace: flux-system}
spec:
  path: ./cluster
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
