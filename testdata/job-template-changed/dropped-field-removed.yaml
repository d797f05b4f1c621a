# 1.32 never stored hostUsers, so to remove it changes nothing.
# args: --kubernetes-version 1.32
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: migrate, image: "migrate:1"}]
--- # file: previous.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    spec:
      hostUsers: false
      restartPolicy: Never
      containers: [{name: migrate, image: "migrate:1"}]
