# Only a hook uses the claim.
# args: --applied-by helm4
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: db
  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-weight: "-1"}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {helm.sh/hook: pre-upgrade}
spec:
  template:
    spec:
      restartPolicy: Never
      volumes: [{name: v, persistentVolumeClaim: {claimName: db}}]
      containers: [{name: main, image: "main:1", volumeMounts: [{name: v, mountPath: /v}]}]
