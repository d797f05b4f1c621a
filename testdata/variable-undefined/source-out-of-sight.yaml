# The Secret may define TOKEN, but hardly a name that the script itself sets.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/web
  postBuild:
    substituteFrom: [{kind: Secret, name: vars}]
--- # file: apps/web/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  run.sh: |
    login ${TOKEN}
    for file in /in/*; do
      load ${file} # expect: warning
    done
