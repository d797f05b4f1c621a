apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps
  targetNamespace: live
  nameSuffix: -b
  components: [../absent]
  ignoreMissingComponents: true
  images: [{name: registry.example/web, newTag: "3"}]
  commonMetadata: {labels: {team: shop}}
  patches:
    - target: {kind: Pod}
      patch: |
        - {op: replace, path: /spec/hostname, value: second}
