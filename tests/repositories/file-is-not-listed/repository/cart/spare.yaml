apiVersion: v1
kind: Service
metadata: {name: spare, namespace: shop}
spec:
  selecter: {app: spare}
  ports: [{port: 80}]
