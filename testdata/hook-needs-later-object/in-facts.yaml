# The cluster has the account.
apiVersion: v1
kind: ServiceAccount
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
      serviceAccountName: db
      containers: [{name: main, image: "main:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: ServiceAccount
metadata: {name: db}
