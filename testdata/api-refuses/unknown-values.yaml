# Placeholders may come to anything, and the time zone database may gain a city.
apiVersion: batch/v1
kind: CronJob
metadata: {name: later}
spec:
  schedule: ${SCHEDULE}
  timeZone: ${ZONE}
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: new-city}
spec:
  schedule: "@daily"
  timeZone: Antarctica/Neumayer
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: later}
spec:
  selector: {matchLabels: {app: "${APP}"}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: later}
spec:
  containers:
    - name: app
      image: app:1
      resources: {requests: {cpu: 2}, limits: {cpu: "${CPU}"}}
