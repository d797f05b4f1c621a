# One volume is mounted twice.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: files, persistentVolumeClaim: {claimName: files}}
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: files, mountPath: /data, subPath: data}
        - {name: files, mountPath: /logs, subPath: logs}
