# A DeploymentConfig keeps its limits in rollingParams.
# cluster: four-nodes
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: cart, namespace: shop}
spec:
  replicas: 4
  strategy:
    type: Rolling
    rollingParams:
      maxSurge: 1
      maxUnavailable: 0 # expect: error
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
