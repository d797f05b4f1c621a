# The root does not build, which `render` need not say as well.
# args: --extend-select render
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: slow
  mode: fast # expect: error
--- # file: kustomization.yaml
resources: [manifest.yaml]
