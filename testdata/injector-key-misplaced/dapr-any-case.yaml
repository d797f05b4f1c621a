# Dapr would take this value on the pod.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  annotations:
    dapr.io/enabled: "True" # expect: error
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
    spec:
      containers: [{name: app, image: "cart:1"}]
