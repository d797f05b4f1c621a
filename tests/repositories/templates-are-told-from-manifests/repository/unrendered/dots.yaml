apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  a: b
  ...
  c: d
