# The keys of an encrypted Secret are in view, even when a sibling deploys it.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
  postBuild:
    substituteFrom: [{kind: Secret, name: vars}]
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: vars, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./vars
--- # file: vars/vars.yaml
apiVersion: v1
kind: Secret
metadata: {name: vars, namespace: flux-system}
stringData:
  TOKEN: ENC[AES256_GCM,data:abc,type:str]
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  a: ${TOKEN}
  b: ${TOKNE} # expect: warning
