kind: Kustomization
