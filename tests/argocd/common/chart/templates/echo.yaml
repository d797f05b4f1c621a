apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-echo
data:
  namespace: {{ .Release.Namespace | quote }}
  minor: {{ .Capabilities.KubeVersion.Minor | quote }}
  widgets: {{ .Capabilities.APIVersions.Has "shop.example/v1" | quote }}
  values: {{ toJson .Values | quote }}
