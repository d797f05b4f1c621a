# 1.33 keeps hostUsers.
# args: --kubernetes-version 1.33
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    spec:
      hostUsers: false # expect: error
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
