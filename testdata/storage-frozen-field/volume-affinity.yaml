# A local volume stays on its node.
# proof: refused "field is immutable"
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/a}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-b]}]}]}} # expect: error
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/a}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-a]}]}]}}
