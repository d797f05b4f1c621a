# The label asks for an injector that is not known.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: cart
        logs.example/inject: "true"
    spec:
      automountServiceAccountToken: false # expect: warning
      containers:
        - {name: cart, image: registry.example/cart:1}
