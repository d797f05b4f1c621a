# The alias has no anchor.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data: *settings # expect: error
