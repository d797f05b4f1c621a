kind: Kustomization
images:
  - name: web
    kind: Pod
