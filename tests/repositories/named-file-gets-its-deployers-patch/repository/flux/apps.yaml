apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: report, namespace: flux-system}
spec:
  interval: 10m
  path: ./report
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  targetNamespace: shop
  patches:
    - target: {kind: Job}
      patch: |
        - {op: add, path: /spec/template/spec/restartPolicy, value: Never}
