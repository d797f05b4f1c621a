# 1.32 validates only the pods, and none is made yet.
# args: --kubernetes-version 1.32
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
        - name: Main_1 # expect: warning
          image: db:1
