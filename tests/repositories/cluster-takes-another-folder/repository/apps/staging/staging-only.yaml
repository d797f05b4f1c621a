apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: fixtures}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
