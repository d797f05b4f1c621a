# A Service's port has no number.
# proof: invalid "spec.ports[0].port"
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{name: http}] # expect: error
