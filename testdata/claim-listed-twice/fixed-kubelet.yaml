# The kubelet of 1.35 handles it.
# args: --kubernetes-version 1.35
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
