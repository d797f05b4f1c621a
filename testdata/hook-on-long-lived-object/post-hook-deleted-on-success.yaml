# Only a pod that starts in time finds it.
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  annotations: {helm.sh/hook: post-install, helm.sh/hook-delete-policy: hook-succeeded} # expect: warning
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db}}]}]
