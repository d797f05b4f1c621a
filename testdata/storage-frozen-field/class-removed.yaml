# The apply clears the field, which is a change too.
# proof: refused "spec is immutable"
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec: # expect: error
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 2Gi}}
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 2Gi}}
  storageClassName: fast
