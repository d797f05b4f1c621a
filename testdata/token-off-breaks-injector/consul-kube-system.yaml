# Consul never injects in kube-system.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: kube-system}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        consul.hashicorp.com/connect-inject: "true"
    spec:
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}]
