apiVersion: v1
kind: Service
metadata: {name: search, namespace: shop}
spec:
  selecter: {app: search}
  ports: [{port: 80}]
