# Each version has its own name.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate-v2, namespace: shop}
spec:
  template:
    metadata: {labels: {app: migrate-v2}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate-v2, image: registry.example/migrate:2}
--- # file: previous.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate-v1, namespace: shop}
spec:
  template:
    metadata: {labels: {app: migrate-v1}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate-v1, image: registry.example/migrate:1}
