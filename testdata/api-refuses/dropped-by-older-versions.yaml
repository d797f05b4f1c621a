# No version is stated. Older ones drop `maxUnavailable` and `hostUsers`, and accept the rest.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 0 # expect: warning
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      hostUsers: false
      hostPID: true # expect: warning
      containers:
        - name: db # expect: error
---
# No version accepts the hook, with its `sleep` or without.
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: web
      image: web:1
      lifecycle:
        postStart:
          sleep: {seconds: -1} # expect: error
