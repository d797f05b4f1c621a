# The policy may change, and an expansion secret be added.
# proof: works
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.example, volumeHandle: a, readOnly: false, controllerExpandSecretRef: {name: key, namespace: shop}}
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example, volumeHandle: a}
