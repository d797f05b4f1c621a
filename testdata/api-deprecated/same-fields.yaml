# The new API takes the same fields, so there is a fix.
# args: --kubernetes-version 1.25
apiVersion: autoscaling/v2beta2 # expect: note
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 5
