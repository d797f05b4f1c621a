# The claim is a PreSync hook.
apiVersion: v1
kind: PersistentVolumeClaim # expect: warning
metadata:
  name: db
  annotations: {argocd.argoproj.io/hook: PreSync}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: v, persistentVolumeClaim: {claimName: db}}]
      containers: [{name: main, image: "main:1", volumeMounts: [{name: v, mountPath: /v}]}]
