# A wider mode does not include a narrower one.
# proof: unbound "incompatible accessMode"
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteMany]
  hostPath: {path: /data}
  storageClassName: manual
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  volumeName: data
  accessModes: [ReadWriteOnce] # expect: error
  resources: {requests: {storage: 1Gi}}
  storageClassName: manual
