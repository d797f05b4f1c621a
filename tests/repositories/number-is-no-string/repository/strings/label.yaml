apiVersion: v1
kind: ConfigMap
metadata: {name: settings, labels: {version: '1.10'}}
