apiVersion: apps/v1
kind: Deployment
metadata: {name: comment, namespace: shop}
spec:
  selector: {matchLabels: {app: comment}}
  template:
    metadata: {labels: {app: comment}}
    spec:
      containers:
        - {name: app, image: "other.example/comment:1"} # kubehazard: ignore[policy/registries]
