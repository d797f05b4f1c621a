# No port is that high.
# proof: invalid "between 1 and 65535"
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{port: 80800}] # expect: error
