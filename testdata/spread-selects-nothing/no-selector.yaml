# Nothing holds the pods back from the node that they prefer.
# cluster: three-nodes
# proof: together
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
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname # expect: warning
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
      containers:
        - {name: cart, image: registry.example/cart:1}
