# The bundle's default class is in the cluster already, with what the server adds.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: manual, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.example
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /data}
  storageClassName: manual
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  volumeName: data
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
--- # file: facts.yaml
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: manual, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.example
reclaimPolicy: Delete
