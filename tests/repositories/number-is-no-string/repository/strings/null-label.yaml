apiVersion: v1
kind: ConfigMap
metadata: {name: settings, labels: {version: null}}
