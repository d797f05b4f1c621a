# Without the field, the policy goes back to its default.
# proof: refused "updates to statefulset spec for fields other than"
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec: # expect: error
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: db, image: registry.example/db:1}
--- # file: previous.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: db, image: registry.example/db:1}
