# Before 1.34 the server does not validate the pods of a StatefulSet.
# args: --kubernetes-version 1.33
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app}]}}
