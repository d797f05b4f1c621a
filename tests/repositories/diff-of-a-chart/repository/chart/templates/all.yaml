apiVersion: v1
kind: Secret
metadata:
  name: login-{{ .Values.password | sha256sum | trunc 8 }}
stringData:
  word: {{ .Values.password }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate-{{ randAlpha 8 | lower }}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: registry.example/migrate:{{ .Values.tag }}
          args:
            - --revision={{ .Values.password | sha1sum }}
            - Basic {{ printf "shop:%s" .Values.password | b64enc }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations:
        roll: r{{ randAlpha 8 }}
    spec:
      containers: [{name: app, image: "registry.example/web:1"}]
