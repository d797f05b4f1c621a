# Storage with no claim.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  volumes: [{name: data, nfs: {server: files.example, path: /}}] # expect: warning
  containers:
    - {name: web, image: registry.example/web:1, volumeMounts: [{name: data, mountPath: /data}]}
