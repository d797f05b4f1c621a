# A cluster older than our schemas still has it.
# args: --kubernetes-version 1.24
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: cart, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: cart}}
