apiVersion: v1
kind: ConfigMap
metadata: {name: query, namespace: shop}
data: {errors: (sum(up))}
immutible: true
