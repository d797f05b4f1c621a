apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: strict, namespace: flux-system}
spec:
  path: ./strict
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
