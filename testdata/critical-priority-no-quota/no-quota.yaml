# GKE wants a quota for the class.
# proof: pods refused "insufficient quota to match these scopes"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      priorityClassName: system-cluster-critical # expect: warning
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: facts.yaml
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {cloud.google.com/gke-nodepool: general}}
