# A volume keeps its source.
# proof: refused "is immutable after creation"
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files.example, path: /b} # expect: error
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files.example, path: /a}
