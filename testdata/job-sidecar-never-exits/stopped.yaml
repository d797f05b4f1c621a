# Each Job ends its sidecar.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: export, image: "export:1"}
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0", args: [--quitquitquit]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: scuttle, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: export, image: "export:1", command: [scuttle, export]}
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: await, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: export, image: "export:1", command: [linkerd-await, --shutdown, --, export]}
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: url, namespace: shop}
spec:
  template:
    metadata:
      annotations: {dapr.io/enabled: "true"}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "export:1", args: ["--then=http://localhost:3500/v1.0/shutdown"]}]
