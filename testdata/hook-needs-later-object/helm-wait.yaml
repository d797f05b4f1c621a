# With --wait, the post hooks run only once the Deployment is ready.
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  annotations: {helm.sh/hook: post-install}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db}}]}] # expect: warning
