# Of three, the last is kept, and reported once.
# proof: accepted "fast"
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  mode: slow
  mode: steady
  mode: fast # expect: warning
