# The name is set in one value, and used in another.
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
  env: "TZ=UTC"
  zone: ${TZ}
  note: Settings for SITE in ${SITE}
