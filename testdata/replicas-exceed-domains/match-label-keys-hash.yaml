# Pods of one revision still repel each other.
# cluster: two-nodes
# proof: pending "anti-affinity rules"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 3 # expect: error
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: cart}}
              matchLabelKeys: [pod-template-hash]
      containers:
        - {name: cart, image: registry.example/cart:1}
