# The next pod misses the Secret.
apiVersion: v1
kind: Secret
metadata:
  name: db
  annotations: {argocd.argoproj.io/hook: PreSync, argocd.argoproj.io/hook-delete-policy: HookSucceeded} # expect: warning
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "main:1", env: [{name: URL, valueFrom: {secretKeyRef: {name: db, key: url}}}]}]
