# Helm replaces it.
# args: --applied-by helm4
apiVersion: batch/v1
kind: Job
metadata: {name: web, namespace: shop, annotations: {helm.sh/hook: pre-install}}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      restartPolicy: Never
      containers:
        - {name: web, image: registry.example/web:1}
