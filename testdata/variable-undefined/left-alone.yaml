# A default, an escape, a bare name and an object that opts out.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
  postBuild:
    substitute: {DOMAIN: shop.example}
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  a: ${TIER:=front}
  b: $${HOME}
  c: $HOME
---
apiVersion: v1
kind: ConfigMap
metadata: {name: script, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/substitute: disabled}}
data:
  d: ${HOME}
