# All old pods stop first.
# cluster: two-nodes
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: cart, namespace: shop}
spec:
  replicas: 2
  strategy: {type: Recreate}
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
