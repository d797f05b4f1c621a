apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
data:
  password: ca$hflow!
