# A group has no version.
# proof: accepted
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: restored}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  dataSource: {apiGroup: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, name: monday} # expect: warning
