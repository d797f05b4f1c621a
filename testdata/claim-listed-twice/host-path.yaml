# The claim is bound to a hostPath volume.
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
spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec: {hostPath: {path: /srv}, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
