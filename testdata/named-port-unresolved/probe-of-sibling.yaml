# A probe doesn't see another container's names.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      initContainers: [{name: proxy, image: registry.example/proxy:1, restartPolicy: Always, ports: [{name: admin, containerPort: 9901}]}]
      containers:
        - name: web
          image: registry.example/web:1
          ports: [{name: http, containerPort: 8080}]
          startupProbe: {httpGet: {port: admin}} # expect: error
