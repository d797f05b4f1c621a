# A DaemonSet's pods have no pod-template-hash, so the key is ignored.
# cluster: three-nodes
# proof: stuck "anti-affinity rules"
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1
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
              matchLabelKeys: [pod-template-hash]
      containers:
        - {name: cart, image: registry.example/cart:1}
