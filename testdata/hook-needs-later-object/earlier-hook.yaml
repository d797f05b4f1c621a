# The account is a hook of a lower weight.
# args: --applied-by helm4
# proof: installs
apiVersion: v1
kind: ServiceAccount
metadata:
  name: db
  annotations: {helm.sh/hook: pre-install, helm.sh/hook-weight: "-1"}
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
      serviceAccountName: db
      containers: [{name: main, image: "main:1"}]
