# args: --enforce .standard/rules.yaml
# The repository may raise an enforced rule, and do as it likes with the others.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: app, image: "registry.example/web:1"}
--- # file: .kubehazard.yaml
rules: {duplicate-env: error, rollout: off}
exclude: [archive]
--- # file: .standard/rules.yaml
rules: {duplicate-env: warning}
