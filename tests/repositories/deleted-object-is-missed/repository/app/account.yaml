apiVersion: v1
kind: ServiceAccount
metadata: {name: tenant, namespace: shop}
