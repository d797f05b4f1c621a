# A ReplicationController does not roll out.
# cluster: two-nodes
# proof: works
apiVersion: v1
kind: ReplicationController
metadata: {name: cart, namespace: shop}
spec:
  replicas: 2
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
