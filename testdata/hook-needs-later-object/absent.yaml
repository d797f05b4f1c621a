# Someone else makes the Secret.
# args: --applied-by helm4
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {helm.sh/hook: pre-install}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "main:1", env: [{name: URL, valueFrom: {secretKeyRef: {name: db, key: url}}}]}]
