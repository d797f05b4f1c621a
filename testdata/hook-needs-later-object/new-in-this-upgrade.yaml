# The upgrade adds the account, and its hook runs first.
# args: --applied-by helm4
# proof: install fails "error looking up service account"
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
---
apiVersion: v1
kind: ServiceAccount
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
      serviceAccountName: db # expect: error
      containers: [{name: main, image: "main:1"}]
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
