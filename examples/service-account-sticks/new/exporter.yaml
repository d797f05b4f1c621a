# The admin account is gone from the file, but the live Deployment keeps it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: exporter, namespace: reports}
spec:
  selector:
    matchLabels: {app: exporter}
  template:
    metadata:
      labels: {app: exporter}
    spec:
      containers:
        - {name: exporter, image: "exporter:1.8"}
