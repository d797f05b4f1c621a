# A Job does not roll out.
# cluster: two-nodes
# proof: works
apiVersion: batch/v1
kind: Job
metadata: {name: cart, namespace: shop}
spec:
  parallelism: 2
  template:
    metadata: {labels: {app: cart}}
    spec:
      restartPolicy: Never
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: cart}}
      containers:
        - {name: cart, image: registry.example/cart:1}
