# The Job's pod is meshed after all.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {istio-injection: enabled}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: export
  namespace: shop
  annotations: {sidecar.istio.io/inject: "false"} # expect: error
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
