# No mesh can add a native sidecar here.
# args: --kubernetes-version 1.27
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations: {linkerd.io/inject: enabled}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
