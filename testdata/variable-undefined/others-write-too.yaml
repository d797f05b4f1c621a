# Flux merges its keys into those that the Secret has.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
  postBuild:
    substituteFrom: [{kind: Secret, name: vars}]
---
apiVersion: v1
kind: Secret
metadata: {name: vars, namespace: flux-system, annotations: {kustomize.toolkit.fluxcd.io/ssa: Merge}}
stringData:
  A: b
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  a: ${TOKEN}
