# No supported version serves it.
# proof: invalid "no matches for kind "PodDisruptionBudget""
apiVersion: policy/v1beta1 # expect: error
kind: PodDisruptionBudget
metadata: {name: cart, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: cart}}
