# What the server filled in is no change.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 2Gi}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.example
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /a}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: san}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  iscsi: {targetPortal: san.example, iqn: iqn.2001-04.example:a, lun: 0}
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
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, uid: 7c1f0a52, resourceVersion: "812"}
provisioner: disk.example
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: exports, uid: 7c1f0a52, resourceVersion: "812"}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /a, type: ""}
  volumeMode: Filesystem
  claimRef: {name: data, namespace: shop}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: san, uid: 7c1f0a52, resourceVersion: "812"}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteOnce]
  iscsi: {targetPortal: san.example, iqn: iqn.2001-04.example:a, lun: 0, iscsiInterface: default}
