# Nothing shows whether this root is deployed.
--- # file: attic/kustomization.yaml
resources:
  - web.yaml # expect: warning
