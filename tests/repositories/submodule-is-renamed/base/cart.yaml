apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  selecter: {app: cart}
  ports: [{port: 80}]
