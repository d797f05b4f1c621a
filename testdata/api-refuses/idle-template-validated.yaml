# 1.34 validates the template, although it makes no pod.
# args: --kubernetes-version 1.34
# proof: invalid "image: Required value"
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - name: db # expect: error
