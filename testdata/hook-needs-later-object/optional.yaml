# The pod starts without it.
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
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
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db, optional: true}}]}]
