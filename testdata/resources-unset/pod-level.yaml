# The pod has them.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  resources: {requests: {cpu: 1}, limits: {memory: 1Gi}}
  containers:
    - {name: web, image: registry.example/web:1}
