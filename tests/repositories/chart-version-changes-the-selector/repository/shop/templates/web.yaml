apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  selector: {matchLabels: {app: web, helm.sh/chart: shop-{{ .Chart.Version }} }}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-{{ .Chart.Version }} }}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchLabels: {app: web, helm.sh/chart: shop-{{ .Chart.Version }} }}
              topologyKey: kubernetes.io/hostname
      containers: [{name: web, image: registry.example/web:1}]
