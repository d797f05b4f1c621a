# A volume is reserved for the claim.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: db
  annotations: {argocd.argoproj.io/sync-wave: "-1"}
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
--- # file: facts.yaml
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk-1}
spec: {claimRef: {name: db}}
