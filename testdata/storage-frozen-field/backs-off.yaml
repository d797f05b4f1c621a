# The expansion to 900Gi never happened.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop, uid: 7c1f0a52, resourceVersion: "812"}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 900Gi}}
  storageClassName: fast
  volumeName: pvc-7c1f0a52
  volumeMode: Filesystem
status: {phase: Bound, capacity: {storage: 2Gi}}
