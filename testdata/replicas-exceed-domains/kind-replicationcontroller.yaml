# Three replicas of a ReplicationController repel each other, and there are two nodes.
# cluster: two-nodes
# proof: pending "anti-affinity rules"
apiVersion: v1
kind: ReplicationController
metadata: {name: cart, namespace: shop}
spec:
  replicas: 3 # expect: error
  selector: {app: cart}
  template:
    metadata: {labels: {app: cart}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: cart}}
      containers:
        - {name: cart, image: registry.example/cart:1}
