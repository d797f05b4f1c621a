apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: cart, namespace: flux-system}
spec:
  path: ./apps/cart
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  targetNamespace: shop
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: search, namespace: flux-system}
spec:
  path: ./apps/search
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: strict, namespace: flux-system}
spec:
  path: ./strict
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
