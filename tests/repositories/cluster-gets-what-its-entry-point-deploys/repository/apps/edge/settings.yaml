apiVersion: v1
kind: ConfigMap
metadata: {name: edge, namespace: default}
date: {mode: live}
