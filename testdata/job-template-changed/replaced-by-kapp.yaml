# kapp replaces what it cannot update.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop, annotations: {kapp.k14s.io/update-strategy: fallback-on-replace}}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate, image: registry.example/migrate:2}
--- # file: previous.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop, annotations: {kapp.k14s.io/update-strategy: fallback-on-replace}}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate, image: registry.example/migrate:1}
