# 1.25 stores this selector, and can do nothing with it.
# args: --kubernetes-version 1.25
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchExpressions: [{key: app, operator: In, values: [my web]}]} # expect: warning
