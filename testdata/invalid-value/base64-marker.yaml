# A script is to replace the marker, but plain text is a mistake.
apiVersion: v1
kind: Secret
metadata: {name: cart, namespace: shop}
data:
  token: API_TOKEN
  key: xxxxxxx
  user: cart_admin # expect: error
