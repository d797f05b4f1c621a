# The annotation shows the need, and no longer meets it.
# proof: unlisted while unready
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
          image: registry.example/ledger:1
          args: ["--initial-cluster=a=http://store-0.peers:2380"]
          readinessProbe: {httpGet: {path: /health, port: 2379}}
---
apiVersion: v1
kind: Service
metadata:
  name: peers
  namespace: shop
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "true" # expect: warning
spec:
  clusterIP: None
  selector: {app: store}
  ports: [{port: 2380}]
