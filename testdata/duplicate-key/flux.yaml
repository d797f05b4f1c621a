# Flux refuses even values that agree.
# args: --applied-by flux
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: fast
  mode: fast # expect: error
