apiVersion: batch/v1
kind: CronJob
metadata: {name: kernel-patch, namespace: shop}
spec:
  schedule: 0 4 * * 0
  jobTemplate:
    spec:
      template:
        spec:
          containers: [{name: update, image: "registry.example/update:1"}]
