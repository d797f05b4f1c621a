# It avoids another part of the same application.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: cart, component: web}}
  template:
    metadata: {labels: {app: cart, component: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: cart, component: db}}
      containers:
        - {name: cart, image: registry.example/cart:1}
