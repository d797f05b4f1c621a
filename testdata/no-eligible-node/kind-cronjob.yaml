# No node has the label that a CronJob selects.
# cluster: three-nodes
# proof: pending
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
          nodeSelector:
            disk: nvme # expect: error
          containers:
            - {name: cart, image: registry.example/cart:1}
