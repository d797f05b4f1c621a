# The volume is reserved for a claim of another namespace.
# proof: unbound "already bound"
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /data}
  claimRef: {name: data, namespace: tools}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop} # expect: error
spec:
  volumeName: data
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: manual
