# Nothing shows whether this root is deployed.
# needs: kustomize
--- # file: attic/kustomization.yaml
resources:
  - web.yaml # expect: warning
