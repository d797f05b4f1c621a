# With the annotation, Vault looks at no mount.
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
        vault.hashicorp.com/agent-service-account-token-volume-name: "tokn"
    spec:
      automountServiceAccountToken: false # expect: error
      volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}]
      containers: [{name: app, image: "cart:1", volumeMounts: [{name: token, mountPath: /run/serviceaccount}]}]
