# Telepresence injects into no Job.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        telepresence.getambassador.io/inject-traffic-agent: "enabled"
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}]
