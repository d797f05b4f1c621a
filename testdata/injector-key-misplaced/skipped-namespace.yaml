# Linkerd would not inject in kube-system, wherever the key is.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: kube-system
  annotations:
    linkerd.io/inject: "enabled"
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
    spec:
      containers: [{name: app, image: "cart:1"}]
