# A cluster may turn HPAScaleToZero on, which helps only the autoscaler with an External metric.
# args: --kubernetes-version 1.34
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  minReplicas: 0 # expect: warning
  maxReplicas: 4
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: "5"}}}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: b}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: b}
  minReplicas: 0 # expect: error
  maxReplicas: 4
