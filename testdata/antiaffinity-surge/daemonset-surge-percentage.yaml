# 10% of three nodes rounds up to one surge pod.
# cluster: three-nodes
# proof: stuck "anti-affinity rules"
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 10%
      maxUnavailable: 0 # expect: error
  selector: {matchLabels: {app: cart}}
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
