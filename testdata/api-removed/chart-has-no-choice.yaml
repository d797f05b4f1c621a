# The template names the old API outright.
# needs: helm
--- # file: chart/Chart.yaml
apiVersion: v2
name: cart
version: 1.0.0
--- # file: chart/templates/budget.yaml
apiVersion: policy/v1beta1 # expect: error
kind: PodDisruptionBudget
metadata: {name: cart, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: cart}}
