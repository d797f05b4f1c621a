# This is the metadata of the Job, not of its pod.
apiVersion: batch/v1
kind: CronJob
metadata: {name: export, namespace: shop}
spec:
  schedule: "0 3 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata: {annotations: {vault.hashicorp.com/agent-inject: "true"}} # expect: error
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: app, image: "cart:1"}]
