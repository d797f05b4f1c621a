# A volume names an ordinary object.
# args: --applied-by helm4
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: db}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {helm.sh/hook: pre-install}
spec:
  template:
    spec:
      restartPolicy: Never
      volumes: [{name: v, persistentVolumeClaim: {claimName: db}}] # expect: error
      containers: [{name: main, image: "main:1", volumeMounts: [{name: v, mountPath: /v}]}]
