# A DeploymentConfig rolls by default, with the same 25% limits.
# cluster: two-nodes
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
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
            - topologyKey: kubernetes.io/hostname # expect: error
              labelSelector: {matchLabels: {app: cart}}
      containers:
        - {name: cart, image: registry.example/cart:1}
