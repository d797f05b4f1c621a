# The data directory is an emptyDir.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  volumeClaimTemplates:
    - metadata: {name: data} # expect: warning
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      volumes: [{name: scratch, emptyDir: {}}]
      containers:
        - {name: db, image: registry.example/db:1, volumeMounts: [{name: scratch, mountPath: /data}]}
