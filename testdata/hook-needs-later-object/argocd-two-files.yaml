# It is only assumed that one Application has both files.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {argocd.argoproj.io/hook: PreSync}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "main:1", envFrom: [{configMapRef: {name: db}}]}] # expect: warning
--- # file: settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
