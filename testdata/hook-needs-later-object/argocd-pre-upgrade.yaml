# Argo CD runs a pre-upgrade hook on the first sync too.
# args: --applied-by argocd
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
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
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db}}]}] # expect: error
