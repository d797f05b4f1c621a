# Crashing pods are kept.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec: # expect: warning
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
