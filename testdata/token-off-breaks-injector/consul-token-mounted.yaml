# A projected token at the standard path serves Consul.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        consul.hashicorp.com/connect-inject: "true"
    spec:
      automountServiceAccountToken: false
      volumes:
        - name: token
          projected: {sources: [{serviceAccountToken: {path: token}}]}
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts:
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
