# The full health check waits for a JetStream leader.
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
          image: registry.example/nats:1
          args: ["--jetstream --routes=nats://store-0.peers:6222"]
          readinessProbe: {httpGet: {path: "/healthz", port: 8222}}
---
apiVersion: v1
kind: Service
metadata: {name: peers, namespace: shop}
spec:
  clusterIP: None # expect: warning
  selector: {app: store}
  ports: [{port: 2380}]
