# The status gives the size of the volume.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}} # expect: error
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop, uid: 7c1f0a52, resourceVersion: "812"}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 2Gi}}
  storageClassName: fast
  volumeName: pvc-7c1f0a52
  volumeMode: Filesystem
status: {phase: Bound, capacity: {storage: 2Gi}}
