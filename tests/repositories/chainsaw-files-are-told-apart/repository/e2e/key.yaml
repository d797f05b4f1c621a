apiVersion: v1
kind: Service
metadata:
  name: cart
spec:
  (length(ports)): 1
