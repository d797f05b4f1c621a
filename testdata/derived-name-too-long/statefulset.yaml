# It is accepted, and its pods are not.
# proof: pods refused "must be no more than 63"
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-archive-orders-archive-orders-archive-orders-archix, namespace: shop} # expect: error
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
