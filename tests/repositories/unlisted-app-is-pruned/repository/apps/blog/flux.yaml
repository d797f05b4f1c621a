apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: blog, namespace: flux-system}
spec:
  interval: 10m
  path: ./apps/blog/plain
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
