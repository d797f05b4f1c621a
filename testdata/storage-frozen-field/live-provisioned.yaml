# An apply leaves what a provisioner wrote into the source.
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example, volumeHandle: vol-1}
--- # file: previous.yaml
apiVersion: v1
kind: PersistentVolume
metadata: {name: data, uid: 7c1f0a52, resourceVersion: "812"}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example, volumeHandle: vol-1, fsType: ext4, volumeAttributes: {storage.kubernetes.io/csiProvisionerIdentity: a}}
