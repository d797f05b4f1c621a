# Nothing deploys this root, so it may be dead.
# needs: kustomize
--- # file: attic/kustomization.yaml
resources:
  - web.yaml # expect: note
