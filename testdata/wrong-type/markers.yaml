# The reader is to replace a marker, but a list of one plain word is a mistake.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  clusterIP: [SERVICE_IP]
  externalName: {SERVICE_HOST}
  ports:
    - port: 80
      protocol: [TCP] # expect: error
