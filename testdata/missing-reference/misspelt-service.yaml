# The set names no Service.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store, namespace: shop}
spec:
  serviceName: store-peer # expect: warning
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      containers:
        - {name: store, image: registry.example/store:1}
---
apiVersion: v1
kind: Service
metadata: {name: store-peers, namespace: shop}
spec:
  clusterIP: None
