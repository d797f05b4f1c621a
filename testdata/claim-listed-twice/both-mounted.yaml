# Two mounted volumes share a claim.
# args: --kubernetes-version 1.34
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: files}}
    - {name: logs, persistentVolumeClaim: {claimName: files}} # expect: warning
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: data, mountPath: /data}
        - {name: logs, mountPath: /logs}
