# The usual shape.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec: # expect: warning
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate, image: registry.example/migrate:1}
