# Nothing says what its fields are.
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  sise: 1
