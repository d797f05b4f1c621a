# A volume names an ordinary object.
# args: --applied-by helm4
apiVersion: v1
kind: Secret
metadata: {name: db}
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
      volumes: [{name: v, secret: {secretName: db}}] # expect: error
      containers: [{name: main, image: "main:1", volumeMounts: [{name: v, mountPath: /v}]}]
