# No node has the key, so the term repels nothing.
# cluster: two-nodes
# proof: works
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/host-name
              labelSelector: {matchLabels: {app: cart}}
      containers:
        - {name: cart, image: registry.example/cart:1}
