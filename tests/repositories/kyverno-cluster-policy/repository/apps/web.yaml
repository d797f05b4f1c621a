apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {owner.example/mail: shop}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          image: registry.example/web:latest
          resources: {limits: {memory: 2Gi}}
        - {name: app-worker, image: "registry.example/web:1", securityContext: {privileged: true}}
        - {name: proxy, image: "registry.example/proxy:1"}
