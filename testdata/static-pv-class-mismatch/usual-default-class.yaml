# The volume was given the class that the author's cluster has as its default.
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /data}
  storageClassName: standard
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  volumeName: data
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
