# The advice, followed.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: web, image: registry.example/web:1, resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {memory: 128Mi}}}
