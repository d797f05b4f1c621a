# The kubelet skips a volume that nothing mounts.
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
      volumes: [{name: v, secret: {secretName: db}}]
      containers: [{name: main, image: "main:1"}]
