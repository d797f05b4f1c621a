# SCCs aren't applied in these namespaces.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    openshift.io/run-level: "0"
---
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: kube-system}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      securityContext: {runAsUser: 1000}
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: openshift}
