# A script is to replace the count, but a variable's name is no list of variables.
apiVersion: batch/v1
kind: Job
metadata: {name: survey, namespace: shop}
spec:
  completions: NODE_COUNT
  parallelism: "1_000" # expect: error
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: survey
          image: registry.example/survey:1
          env: LOG_LEVEL # expect: error
