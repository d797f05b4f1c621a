# A task with the server's image and address is only a client.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: store, part: web}}
  template:
    metadata: {labels: {app: store, part: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, ports: [{name: http, containerPort: 8080}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: worker, namespace: shop}
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: store, part: worker}}
        spec:
          restartPolicy: Never
          containers:
            - {name: worker, image: registry.example/web:2, args: [--to, "web:8080"]}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: store} # expect: warning
  ports: [{port: 80, targetPort: 8080}]
