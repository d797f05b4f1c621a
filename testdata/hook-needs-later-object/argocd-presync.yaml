# A PreSync hook needs an object of the Sync phase.
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {argocd.argoproj.io/hook: PreSync}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db}}]}] # expect: error
