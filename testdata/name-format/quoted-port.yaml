# In quotes, a number is a name.
# proof: invalid "must contain at least one letter"
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports:
    - {port: 80, targetPort: "8080"} # expect: error
