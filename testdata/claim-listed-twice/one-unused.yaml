# The kubelet skips a volume that nothing mounts.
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
