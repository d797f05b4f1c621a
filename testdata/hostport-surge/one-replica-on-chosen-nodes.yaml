# Such a label is often on one node only.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector: {role: edge}
      containers:
        - name: cart
          image: registry.example/cart:1
          ports:
            - {containerPort: 8080, hostPort: 8080} # expect: warning
