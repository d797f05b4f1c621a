# A CronJob is patched in place, so edits to its alias are ignored too.
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: cart, namespace: shop}
spec:
  schedule: "30 2 * * *"
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: cart}}
        spec:
          restartPolicy: Never
          serviceAccount: billing # expect: note
          containers:
            - {name: cart, image: registry.example/cart:1}
