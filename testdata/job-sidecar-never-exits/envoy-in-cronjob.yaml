# The first run blocks all later ones.
apiVersion: batch/v1
kind: CronJob
metadata: {name: export, namespace: shop}
spec:
  schedule: "0 3 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: export, image: "export:1"}
            - {name: proxy, image: "envoyproxy/envoy:v1.31.0", command: [/usr/local/bin/envoy, -c, /etc/envoy.yaml]} # expect: warning
