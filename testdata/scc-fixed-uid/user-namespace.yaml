# In a user namespace, low ids can be allowed.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      hostUsers: false
      securityContext: {runAsUser: 1000}
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: openshift}
