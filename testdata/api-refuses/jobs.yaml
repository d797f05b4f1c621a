# Each Job or CronJob has one mistake.
# proof: invalid "unknown time zone Europe/Pariss"
apiVersion: batch/v1
kind: Job
metadata: {name: default-policy}
spec:
  template: {spec: {containers: [{name: app, image: "app:1"}]}} # expect: error
---
apiVersion: batch/v1
kind: Job
metadata: {name: selector}
spec:
  selector: {matchLabels: {app: web}} # expect: error
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: not-indexed}
spec:
  backoffLimitPerIndex: 1 # expect: warning
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: indexed}
spec:
  schedule: "@daily"
  jobTemplate: {spec: {completionMode: Indexed, template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}} # expect: error
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: sunday}
spec:
  schedule: 0 0 * * 7 # expect: error
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: zone-inside}
spec:
  schedule: TZ=UTC 0 0 * * * # expect: warning
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: zone}
spec:
  schedule: "@daily"
  timeZone: Europe/Pariss # expect: error
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: abbreviation}
spec:
  schedule: "@daily"
  timeZone: PST # expect: error
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
