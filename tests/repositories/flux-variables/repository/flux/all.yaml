apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps
  postBuild:
    substitute: {TIER: inline}
    substituteFrom:
      - {kind: ConfigMap, name: common}
      - {kind: ConfigMap, name: local}
      - {kind: Secret, name: logins}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: vars, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./vars
  targetNamespace: flux-system
