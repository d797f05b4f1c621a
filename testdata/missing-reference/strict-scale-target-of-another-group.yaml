# The target only shares its kind's name with the built-in one.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, name: web}
  minReplicas: 2
  maxReplicas: 5
---
apiVersion: apps.kruise.io/v1beta1
kind: StatefulSet
metadata: {name: web, namespace: shop}
--- # file: .kubehazard.yaml
rules: {missing-reference: {options: {strict: true}}}
