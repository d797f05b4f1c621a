apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: top}
spec:
  path: ./apps
  patches:
    - target: {kind: Kustomization}
      patch: |-
        [{"op": "add", "path": "/spec/targetNamespace", "value": "live"}]
