apiVersion: v1
kind: Service
metadata: {name: store, namespace: shop}
spec:
  selecter: {app: store}
  ports: [{port: 80}]
