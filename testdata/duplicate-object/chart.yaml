# Two templates of a chart make one object, and one of its crds/ is repeated harmlessly.
# needs: helm
--- # file: Chart.yaml
{apiVersion: v2, name: web, version: 1.0.0}
--- # file: templates/a.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
--- # file: templates/b.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings # expect: warning
--- # file: crds/a.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
--- # file: crds/b.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
