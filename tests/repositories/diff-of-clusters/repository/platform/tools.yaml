apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: tools, namespace: flux-system}
spec: {interval: 1h, path: ./tools, prune: true, sourceRef: {kind: GitRepository, name: flux-system}}
