# Deleting the field from a CronJob changes nothing: the stored alias refills it.
# proof: no effect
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
        spec: # expect: error
          restartPolicy: Never
          containers:
            - {name: cart, image: registry.example/cart:1}
--- # file: previous.yaml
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
          serviceAccountName: billing
          containers:
            - {name: cart, image: registry.example/cart:1}
