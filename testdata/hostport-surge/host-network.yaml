# A declared port on the host network is a host port.
# proof: stuck "free ports"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      hostNetwork: true
      containers:
        - name: cart
          image: registry.example/cart:1
          ports:
            - containerPort: 8080 # expect: error
--- # file: facts.yaml
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1}
