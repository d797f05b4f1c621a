apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: invoices}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
