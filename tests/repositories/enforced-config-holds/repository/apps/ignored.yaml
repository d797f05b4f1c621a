apiVersion: apps/v1
kind: Deployment
metadata: {name: ignored, namespace: shop}
spec:
  selector: {matchLabels: {app: ignored}}
  template:
    metadata: {labels: {app: ignored}}
    spec:
      containers:
        - {name: app, image: "other.example/ignored:1"}
