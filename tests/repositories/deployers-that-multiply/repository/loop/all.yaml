apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: a, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./loop
  namePrefix: a${MORE:=}
  postBuild: {substitute: {MORE: '${MORE:=}a'}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: b, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./loop
  namePrefix: b${MORE:=}
  postBuild: {substitute: {MORE: '${MORE:=}b'}}
