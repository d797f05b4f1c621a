apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {helm.sh/chart: web-1.0.0}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {checksum/db: 0123456789abcdef}}
    spec:
      volumes: [{name: settings, configMap: {name: settings}}]
      containers:
        - name: app
          image: registry.example/web:1
          envFrom: [{secretRef: {name: login}}]
          env: [{name: A, value: a}, {name: B, value: b}]
