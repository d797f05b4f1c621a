# No configured pool has the label.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: .kubehazard.yaml
clusters:
  - name: prod
    nodePools:
      - {name: workers, count: 3, labels: {disk: ssd}}
