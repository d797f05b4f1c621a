# A Rollout labels its pods as it promotes them.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: next, namespace: shop}
spec:
  strategy: {blueGreen: {activeMetadata: {labels: {side: live}}}}
  selector: {matchLabels: {app: next}}
  template:
    metadata: {labels: {app: next}}
    spec:
      containers:
        - {name: next, image: registry.example/next:1, ports: [{name: http, containerPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: next, namespace: shop}
spec:
  selector: {app: next, side: live}
  ports: [{port: 80, targetPort: 8080}]
