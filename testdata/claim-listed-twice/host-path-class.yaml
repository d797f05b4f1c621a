# The class provisions hostPath volumes.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: files}}
    - {name: logs, persistentVolumeClaim: {claimName: files}}
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: data, mountPath: /data}
        - {name: logs, mountPath: /logs}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: files, namespace: shop}
spec: {storageClassName: local-path, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
