# The second replica never gets the claim.
# proof: pending "ReadWriteOncePod"
apiVersion: v1
kind: PersistentVolume
metadata: {name: shared}
spec:
  accessModes: [ReadWriteOncePod]
  capacity: {storage: 1Gi}
  csi: {driver: disk.example.com, volumeHandle: shared}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOncePod]
  resources: {requests: {storage: 1Gi}}
  volumeName: shared
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 2
  strategy: {type: Recreate}
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data} # expect: error
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts: [{name: data, mountPath: /data}]
