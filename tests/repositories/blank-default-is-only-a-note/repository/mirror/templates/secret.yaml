apiVersion: v1
kind: Secret
metadata: {name: 'mirror-{{ .Values.of }}'}
