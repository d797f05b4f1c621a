# unknown-field reports the cause.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{prot: 80}]
