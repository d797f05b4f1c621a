# A port is a number.
# proof: invalid "cannot unmarshal string"
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{port: "80"}] # expect: error
