# A pod that logs in through AWS may get a token from the EKS webhook.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        vault.hashicorp.com/agent-inject: "true"
        vault.hashicorp.com/auth-type: "aws"
    spec:
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}]
