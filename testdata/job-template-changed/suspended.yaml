# A Job that has not started may be steered.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  suspend: true
  template:
    metadata: {labels: {app: migrate}, annotations: {team: shop}}
    spec:
      restartPolicy: Never
      nodeSelector: {pool: batch}
      containers:
        - {name: migrate, image: registry.example/migrate:1}
--- # file: previous.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  suspend: true
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate, image: registry.example/migrate:1}
