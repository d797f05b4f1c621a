# The value is read as an alias.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
  postBuild: {substitute: {HOST: '*.shop.example'}}
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  a: b
  host: ${HOST} # expect: error
