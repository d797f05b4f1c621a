# An SCC lists the account.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      securityContext: {runAsUser: 1000}
      containers:
        - name: app
          image: registry.example/cart:1
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: cart}
users: ["system:serviceaccount:shop:default"]
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: openshift}
