# The list includes its own namespace.
# cluster: two-nodes
# proof: stuck "anti-affinity rules"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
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
              namespaces: [shop, staging]
      containers:
        - {name: cart, image: registry.example/cart:1}
