# An unknown injector finds both lists.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        logs.example/inject: "true"
    spec:
      automountServiceAccountToken: false
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts: [{name: tmp, mountPath: /tmp}]
