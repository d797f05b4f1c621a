# A CronJob is patched alike.
# args: --applied-by helm3
apiVersion: batch/v1
kind: CronJob
metadata: {name: web, namespace: shop}
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: web}}
        spec:
          restartPolicy: Never
          containers:
            - name: web
              image: registry.example/web:1
              env:
                - {name: MODE, value: fast} # expect: error
--- # file: previous.yaml
apiVersion: batch/v1
kind: CronJob
metadata: {name: web, namespace: shop}
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: web}}
        spec:
          restartPolicy: Never
          containers:
            - name: web
              image: registry.example/web:1
              env:
                - {name: MODE, value: slow}
                - {name: MODE, value: fast}
