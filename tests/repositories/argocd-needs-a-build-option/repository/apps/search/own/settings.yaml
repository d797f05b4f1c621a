apiVersion: v1
kind: ConfigMap
metadata: {name: own}
data: {mode: live}
