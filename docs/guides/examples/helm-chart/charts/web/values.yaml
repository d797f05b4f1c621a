replicaCount: 2
image: registry.example/web:1.4.0
podLabels: {}
