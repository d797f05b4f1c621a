# Hooks of one weight go by name, whatever their kinds.
# args: --applied-by helm4
# proof: install fails "error looking up service account"
apiVersion: v1
kind: ServiceAccount
metadata:
  name: db
  annotations: {helm.sh/hook: pre-install}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: copy
  annotations: {helm.sh/hook: pre-install}
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: db # expect: error
      containers: [{name: main, image: "main:1"}]
