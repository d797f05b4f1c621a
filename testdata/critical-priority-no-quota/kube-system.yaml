# GKE provides the quota here.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: kube-system}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      priorityClassName: system-cluster-critical
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: gke}
