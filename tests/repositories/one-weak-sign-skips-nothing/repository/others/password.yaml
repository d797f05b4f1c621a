apiVersion: v1
kind: Secret
metadata: {name: token, namespace: shop}
data:
  token: ${TOKEN}
