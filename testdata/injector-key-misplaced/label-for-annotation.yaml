# Dapr reads an annotation.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart, dapr.io/enabled: "true"} # expect: error
    spec:
      containers: [{name: app, image: "cart:1"}]
