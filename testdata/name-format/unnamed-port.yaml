# Several ports need names.
# proof: invalid "Required value"
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports:
    - {port: 80, name: http}
    - {port: 81} # expect: error
