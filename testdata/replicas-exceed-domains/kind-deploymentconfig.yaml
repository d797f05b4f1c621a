# Three replicas of a DeploymentConfig repel each other, and there are two nodes.
# cluster: two-nodes
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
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
