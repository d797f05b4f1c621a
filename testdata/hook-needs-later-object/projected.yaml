# A projected source names an ordinary object.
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
      volumes: [{name: v, projected: {sources: [{configMap: {name: db}}]}}] # expect: error
      containers: [{name: main, image: "main:1", volumeMounts: [{name: v, mountPath: /v}]}]
