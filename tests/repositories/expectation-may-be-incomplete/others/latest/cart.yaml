apiVersion: v1
kind: Service
metadata:
  name: cart
  ownerReferences: [{kind: Shop, name: shop}]
spec:
  type: NodePort
