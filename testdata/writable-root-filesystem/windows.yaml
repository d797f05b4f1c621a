# Windows has no such setting.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  os: {name: windows}
  containers:
    - {name: web, image: registry.example/web:1}
