# The case is wrong.
# proof: invalid "unknown field "spec.ports[0].targetport""
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{port: 80, targetport: 8080}] # expect: error
