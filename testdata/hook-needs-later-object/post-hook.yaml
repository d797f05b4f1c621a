# A post hook follows the ordinary objects.
# args: --applied-by helm4
# proof: installs
apiVersion: v1
kind: ServiceAccount
metadata: {name: db}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {helm.sh/hook: post-install}
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: db
      containers: [{name: main, image: "main:1"}]
