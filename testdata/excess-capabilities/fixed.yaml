# The advice, followed.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: web, image: registry.example/web:1, securityContext: {capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}}
