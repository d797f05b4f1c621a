# Toolforge patches every container.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: cart
        toolforge: tool
    spec:
      automountServiceAccountToken: false # expect: warning
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts: [{name: tmp, mountPath: /tmp}]
        - {name: proxy, image: registry.example/proxy:1}
