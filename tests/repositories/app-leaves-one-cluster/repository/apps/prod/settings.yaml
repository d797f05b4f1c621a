apiVersion: v1
kind: ConfigMap
metadata: {name: prod, namespace: shop}
