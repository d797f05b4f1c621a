apiVersion: v1
kind: Service
metadata: {name: orders, namespace: shop}
spec:
  selecter: {app: orders}
  ports: [{port: 80}]
