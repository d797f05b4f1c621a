# A shell may watch for the end of the work.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: export, image: "export:1"}
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0", command: [sh, /scripts/until-done.sh]}
