# The label is validated only in a Job, and none is made yet.
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: "@daily"
  suspend: true
  jobTemplate:
    metadata:
      labels:
        tier: a b # expect: warning
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: report, image: "report:1"}]}
