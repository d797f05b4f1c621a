apiVersion: v1
kind: ConfigMap
metadata: {name: staging, namespace: default}
date: {mode: live}
