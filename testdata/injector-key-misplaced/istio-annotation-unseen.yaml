# The annotation is a common leftover in namespaces that opt in.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {sidecar.istio.io/inject: "true"}
    spec:
      containers: [{name: app, image: "cart:1"}]
