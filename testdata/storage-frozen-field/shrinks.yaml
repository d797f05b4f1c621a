# The volume most likely has the old size.
# proof: refused "field can not be less than"
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: fast
  nfs: {server: files.example, path: /a}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}} # expect: warning
  storageClassName: fast
  volumeName: exports
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: fast
  nfs: {server: files.example, path: /a}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 2Gi}}
  storageClassName: fast
  volumeName: exports
