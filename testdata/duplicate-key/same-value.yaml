# Nothing is lost.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: fast
  mode: fast # expect: note
