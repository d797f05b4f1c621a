# The checked folder is a root, and lists a file that isn't there.
--- # file: kustomization.yaml
resources:
  - web.yaml # expect: error
