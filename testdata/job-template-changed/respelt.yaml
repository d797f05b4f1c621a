# Defaults are spelt out, and a free field changes.
# proof: works
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  backoffLimit: 2
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      containers:
        - name: migrate
          image: registry.example/migrate:1
          imagePullPolicy: IfNotPresent
          env: []
          resources: {requests: {cpu: 0.1}}
--- # file: previous.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: registry.example/migrate:1
          resources: {requests: {cpu: 100m}}
