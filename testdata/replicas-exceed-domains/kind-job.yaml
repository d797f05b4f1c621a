# A Job's pods take turns as others finish.
# cluster: two-nodes
apiVersion: batch/v1
kind: Job
metadata: {name: cart, namespace: shop}
spec:
  parallelism: 3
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
