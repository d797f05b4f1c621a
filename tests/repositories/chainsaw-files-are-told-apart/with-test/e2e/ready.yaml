apiVersion: v1
kind: Service
metadata:
  name: cart
spec:
  type: NodePort
