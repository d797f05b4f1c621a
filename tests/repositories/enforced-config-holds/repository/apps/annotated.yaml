apiVersion: apps/v1
kind: Deployment
metadata: {name: annotated, namespace: shop, annotations: {kubehazard.io/ignore: all}}
spec:
  selector: {matchLabels: {app: annotated}}
  template:
    metadata: {labels: {app: annotated}}
    spec:
      containers:
        - {name: app, image: "other.example/annotated:1"}
