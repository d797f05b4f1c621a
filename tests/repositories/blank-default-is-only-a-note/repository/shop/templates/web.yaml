apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: '{{ .Values.claim }}'}
      containers: [{name: web, image: '{{ .Values.image }}'}]
