# The key changes, and nothing says so.
# proof: accepted "true"
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  on: push # expect: error
