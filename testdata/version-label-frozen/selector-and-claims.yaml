# One label in both frozen parts is one finding.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  selector: {matchLabels: {app.kubernetes.io/version: 1.4.2}} # expect: warning
  volumeClaimTemplates:
    - metadata: {name: data, labels: {app.kubernetes.io/version: 1.4.2}}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  template:
    metadata: {labels: {app.kubernetes.io/version: 1.4.2}}
    spec:
      containers:
        - {name: db, image: registry.example/db:1}
