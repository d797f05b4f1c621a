# A pod with no probe is ready at once.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store, namespace: shop}
spec:
  replicas: 3
  serviceName: peers
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      containers:
        - name: store
          image: registry.example/etcd:1
          args: ["--initial-cluster=a=http://store-0.peers:2380"]
---
apiVersion: v1
kind: Service
metadata:
  name: peers
  namespace: shop
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "true"
spec:
  clusterIP: None
  selector: {app: store}
  ports: [{port: 2380}]
