# The config names the platform.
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
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: gke}
