apiVersion: v1
kind: ConfigMap
metadata: {name: base}
data: {mode: live}
