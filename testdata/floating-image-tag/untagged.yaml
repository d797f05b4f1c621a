# A port is no tag.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: web, image: "registry.example:5000/web"} # expect: warning
