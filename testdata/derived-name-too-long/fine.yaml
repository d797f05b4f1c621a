# Names at the limit, and kinds that have none.
# proof: accepted
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-archive-orders-archive-orders-archive-ordersx, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: orders-archive-orders-archive-orders-archive-ordersx, namespace: shop}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template: {metadata: {labels: {app: db}}, spec: {restartPolicy: Never, containers: [{name: db, image: "db:1"}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: orders-archive-orders-archive-orders-archive-orders-archive-orx, namespace: shop}
spec:
  template: {metadata: {labels: {app: db}}, spec: {restartPolicy: Never, containers: [{name: db, image: "db:1"}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders-archive-orders-archive-orders-archive-orders-archive-orders-arx, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: orders-archive-orders-archive-orders-archive-orders-archive-orders-arx, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: orders-archive-orders-archive-orders-archive-orders-archive-orders-arx, namespace: shop}
spec:
  manualSelector: true
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {restartPolicy: Never, containers: [{name: db, image: "db:1"}]}}
