# Offline, both templates fall back to the old API.
# needs: helm
--- # file: chart/Chart.yaml
apiVersion: v2
name: cart
version: 1.0.0
--- # file: chart/templates/budget.yaml
{{- if .Capabilities.APIVersions.Has "policy/v1/PodDisruptionBudget" }}
apiVersion: policy/v1
{{- else }}
apiVersion: policy/v1beta1
{{- end }}
kind: PodDisruptionBudget
metadata: {name: cart}
--- # file: chart/templates/_helpers.tpl
{{- define "cron" }}batch/{{ .Capabilities.APIVersions.Has "batch/v1/CronJob" | ternary "v1" "v1beta1" }}{{ end }}
--- # file: chart/templates/cron.yaml
apiVersion: {{ include "cron" . }}
kind: CronJob
metadata: {name: cart}
