# Its pod may come from elsewhere.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: db
  annotations: {argocd.argoproj.io/sync-wave: "-1"}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
