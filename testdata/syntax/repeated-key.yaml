# kubectl accepts a repeated key, and keeps the last value.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
  currency: EUR
  currency: GBP
