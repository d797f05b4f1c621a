# The account is created only after the hook has ended.
# args: --applied-by helm4
# proof: install fails "error looking up service account"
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
      serviceAccountName: db # expect: error
      containers: [{name: main, image: "main:1"}]
