# The migration shares the label that the budget selects.
# proof: undrainable "does not implement the scale subresource"
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web, part: server}}
  template:
    metadata: {labels: {app: web, part: server}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      restartPolicy: Never
      containers:
        - {name: migrate, image: registry.example/migrate:1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec:
  maxUnavailable: 1 # expect: warning
  selector: {matchLabels: {app: web}}
