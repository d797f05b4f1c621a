apiVersion: v1
kind: Secret
metadata: {name: web}
data:
  {{- $kept := lookup "v1" "Secret" .Release.Namespace "web" }}
  password: {{ if $kept }}{{ $kept.data.password }}{{ else }}{{ randAlphaNum 16 | b64enc }}{{ end }}
stringData:
  mode: {{ .Values.mode }}
  day: {{ now | date "2006-01-02" | quote }}
