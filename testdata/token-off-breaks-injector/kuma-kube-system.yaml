# Kuma's webhooks skip kube-system.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: kube-system}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
        kuma.io/sidecar-injection: "enabled"
    spec:
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}]
