# An earlier hook has the same name as the ordinary object.
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  annotations: {helm.sh/hook: pre-install, helm.sh/hook-weight: "-1", helm.sh/hook-delete-policy: hook-succeeded}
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
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db}}]}]
