apiVersion: apps/v1
kind: Deployment
metadata: {name: lapsed, namespace: shop}
spec:
  selector: {matchLabels: {app: lapsed}}
  template:
    metadata: {labels: {app: lapsed}}
    spec:
      containers:
        - {name: app, image: "other.example/lapsed:1"}
