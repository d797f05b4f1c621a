# The default class binds only for a pod.
apiVersion: v1
kind: PersistentVolumeClaim # expect: error
metadata:
  name: db
  annotations: {argocd.argoproj.io/sync-wave: "-1"}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: v, persistentVolumeClaim: {claimName: db}}]
      containers: [{name: main, image: "main:1", volumeMounts: [{name: v, mountPath: /v}]}]
--- # file: facts.yaml
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: disk
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
provisioner: disk.example
volumeBindingMode: WaitForFirstConsumer
