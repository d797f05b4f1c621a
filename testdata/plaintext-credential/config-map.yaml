# A URL with a password.
apiVersion: v1
kind: ConfigMap
metadata: {name: web, namespace: shop}
data:
  db: postgres://web:example@db/shop # expect: warning
