# Any pattern turns the default ones off, and a later one brings a file back.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: live
--- # file: .sourceignore
notes/
!/apps/web/notes/todo.yaml
--- # file: apps/web/notes/done.yaml
- this
--- # file: apps/web/notes/todo.yaml
open: 3 # expect: error
--- # file: apps/web/.sops.yaml
creation_rules: [] # expect: error
