# To Helm, a new name is one claim more and one less.
# proof: install deletes "PersistentVolumeClaim data"
# args: --applied-by helm4
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data} # expect: warning
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
