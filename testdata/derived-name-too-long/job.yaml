# The name becomes a label.
# proof: invalid "must be no more than 63"
apiVersion: batch/v1
kind: Job
metadata: {name: orders-archive-orders-archive-orders-archive-orders-archive-ordx, namespace: shop} # expect: error
spec:
  template: {metadata: {labels: {app: db}}, spec: {restartPolicy: Never, containers: [{name: db, image: "db:1"}]}}
