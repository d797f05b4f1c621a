# The flag puts the Deployment in the listed namespace.
# cluster: two-nodes
# args: --namespace shop
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart}
spec:
  replicas: 2
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname # expect: error
              labelSelector: {matchLabels: {app: cart}}
              namespaces: [shop]
      containers:
        - {name: cart, image: registry.example/cart:1}
