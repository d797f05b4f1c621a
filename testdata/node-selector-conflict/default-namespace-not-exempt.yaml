# The cluster default applies in the namespace default too.
# cluster: worker-and-infra
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: default}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        role: infra # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata: {name: default}
--- # file: .kubehazard.yaml
clusters:
  - name: prod
    defaultNodeSelector: role=worker
