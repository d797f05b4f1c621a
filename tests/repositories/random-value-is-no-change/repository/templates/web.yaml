apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      {{- if .Values.stamp }}
      annotations: {stamp: {{ tpl .Values.stamp . | quote }}}
      {{- end }}
    spec:
      containers: [{name: web, image: "web:1", envFrom: [{secretRef: {name: web}}]}]
