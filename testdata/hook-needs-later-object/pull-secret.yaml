# The pull is tried without it.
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
      imagePullSecrets: [{name: db}]
      containers: [{name: main, image: "main:1"}]
