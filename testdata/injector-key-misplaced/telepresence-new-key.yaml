# Telepresence's new key is read from the pod too.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  annotations:
    telepresence.io/inject-traffic-agent: "enabled" # expect: error
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
    spec:
      containers: [{name: app, image: "cart:1"}]
