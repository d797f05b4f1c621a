# A boolean and a number where text belongs.
# proof: invalid "cannot unmarshal"
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  country: no # expect: error
  workers: 1e3 # expect: error
