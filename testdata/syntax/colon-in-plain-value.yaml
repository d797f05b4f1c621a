# An unquoted value cannot hold a colon and a space.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
  greeting: Note: closed today # expect: error
