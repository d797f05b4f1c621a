# One character too many.
# proof: invalid "must be no more than 52 characters"
apiVersion: batch/v1
kind: CronJob
metadata: {name: orders-archive-orders-archive-orders-archive-orders-x, namespace: shop} # expect: error
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template: {metadata: {labels: {app: db}}, spec: {restartPolicy: Never, containers: [{name: db, image: "db:1"}]}}
