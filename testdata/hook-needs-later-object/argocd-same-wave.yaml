# Nothing waits within a wave.
apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  annotations: {argocd.argoproj.io/sync-wave: "1"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {argocd.argoproj.io/sync-wave: "1"}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db}}]}]
