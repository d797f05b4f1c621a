apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {disk: 'ENC[AES256_GCM,data:AA==,type:str]'}
      containers: [{name: web, image: registry.example/web:1}]
sops: {version: 3.9.0}
