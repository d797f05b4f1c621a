# A chart's templates are not YAML until they are rendered.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
--- # file: chart/Chart.yaml
apiVersion: v2
name: search
version: 1.0.0
--- # file: chart/templates/settings.yaml
{{- if .Values.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
{{- end }}
