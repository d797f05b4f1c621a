# So are the values of a Secret.
apiVersion: v1
kind: Secret
metadata: {name: pin, namespace: shop}
stringData:
  pin: 1_000 # expect: error
