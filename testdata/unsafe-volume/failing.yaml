# The usual shape.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  volumes: [{name: data, hostPath: {path: /var/run/docker.sock}}] # expect: warning
  containers:
    - {name: web, image: registry.example/web:1, volumeMounts: [{name: data, mountPath: /data}]}
