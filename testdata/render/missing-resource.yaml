# The checked folder is a root, and lists a file that isn't there.
# needs: kustomize
--- # file: kustomization.yaml
resources:
  - web.yaml # expect: error
