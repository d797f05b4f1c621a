# Helm makes it anew after it has deleted the old one.
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  annotations: {helm.sh/hook: post-upgrade}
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
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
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
