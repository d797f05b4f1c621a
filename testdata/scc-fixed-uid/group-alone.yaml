# No SCC looks at runAsGroup.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      securityContext: {runAsGroup: 1000}
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: openshift}
