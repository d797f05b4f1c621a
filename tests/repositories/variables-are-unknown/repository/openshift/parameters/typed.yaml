apiVersion: template.openshift.io/v1
kind: Template
metadata: {name: web}
parameters: [{name: COUNT, value: '2'}]
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: ${{COUNT}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector: {matchLabels: {app: web}}
                  topologyKey: kubernetes.io/hostname
          containers: [{name: web, image: registry.example/web:1}]
