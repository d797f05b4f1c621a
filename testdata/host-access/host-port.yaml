# A port of the node.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: web, image: registry.example/web:1, ports: [{containerPort: 80, hostPort: 80}]} # expect: warning
