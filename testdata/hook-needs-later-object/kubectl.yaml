# kubectl knows no hooks.
apiVersion: v1
kind: ServiceAccount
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
      serviceAccountName: db
      containers: [{name: main, image: "main:1"}]
