# A native sidecar holds its port as long as the pod runs.
# proof: stuck "free ports"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      initContainers:
        - name: proxy
          image: registry.example/proxy:1
          restartPolicy: Always
          ports:
            - {containerPort: 8080, hostPort: 8080} # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1}
