# Before 1.34 the server accepts the StatefulSet, and refuses its pods.
# args: --kubernetes-version 1.33
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app}]}} # expect: error
