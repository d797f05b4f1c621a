# What is deployed now.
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
      serviceAccountName: reports-admin
      containers:
        - {name: exporter, image: "exporter:1.8"}
