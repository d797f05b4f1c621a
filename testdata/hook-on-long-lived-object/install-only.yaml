# Helm runs it once, and leaves it.
# args: --applied-by helm4
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: db
  annotations: {helm.sh/hook: pre-install}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: v, persistentVolumeClaim: {claimName: db}}]
      containers: [{name: main, image: "main:1", volumeMounts: [{name: v, mountPath: /v}]}]
