# Any volume serves Telepresence, mounted or not.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        telepresence.getambassador.io/inject-traffic-agent: enabled
    spec:
      automountServiceAccountToken: false
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - {name: cart, image: registry.example/cart:1}
