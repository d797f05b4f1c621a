# args: --enforce .standard/rules.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          image: registry.example/web:1
          env:
            - {name: A, value: a}
            # kubehazard: ignore[duplicate-env] # expect: warning
            - {name: A, value: b} # expect: error duplicate-env
--- # file: .standard/rules.yaml
rules: {duplicate-env: error}
