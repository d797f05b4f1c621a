# The account is of no use to it.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  automountServiceAccountToken: false
  containers:
    - {name: web, image: registry.example/web:1}
