# The pod's label wins over its annotation.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      labels:
        sidecar.istio.io/inject: "true"
      annotations:
        sidecar.istio.io/inject: "false"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: istiod, namespace: istio-system}
spec:
  selector: {matchLabels: {app: istiod}}
  template:
    metadata:
      labels: {app: istiod}
    spec:
      containers:
        - name: server
          image: istio/pilot:1.26.0
