apiVersion: apps/v1
kind: Deployment
metadata: {name: release-name-picker, namespace: shop}
spec:
  selector:
    matchLabels: {app: release-name-picker}
  template:
    metadata:
      labels: {app: picker}
    spec:
      containers:
        - name: server
          image: registry.example/release-name-picker:1
