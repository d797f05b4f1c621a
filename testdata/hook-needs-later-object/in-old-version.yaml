# The account is deployed.
# args: --applied-by helm4
apiVersion: v1
kind: ServiceAccount
metadata: {name: db}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {helm.sh/hook: "pre-install,pre-upgrade"}
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: db
      containers: [{name: main, image: "main:1"}]
--- # file: previous.yaml
apiVersion: v1
kind: ServiceAccount
metadata: {name: db}
