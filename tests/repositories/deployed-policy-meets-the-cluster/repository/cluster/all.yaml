apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: guard, namespace: flux-system}
spec:
  interval: 10m
  prune: true
  path: ./guard
  sourceRef: {kind: GitRepository, name: flux-system}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps, namespace: flux-system}
spec:
  interval: 10m
  prune: true
  path: ./apps
  sourceRef: {kind: GitRepository, name: flux-system}
