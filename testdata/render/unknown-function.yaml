# The checked folder is a chart whose template doesn't parse.
# needs: helm
--- # file: Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
--- # file: templates/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {{ nindnt 2 .Values.metadata }} # expect: error
