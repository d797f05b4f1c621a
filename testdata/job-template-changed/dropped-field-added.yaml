# 1.32 drops hostUsers before it compares the templates.
# args: --kubernetes-version 1.32
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    spec:
      hostUsers: false
      restartPolicy: Never
      containers: [{name: migrate, image: "migrate:1"}]
--- # file: previous.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: migrate, image: "migrate:1"}]
