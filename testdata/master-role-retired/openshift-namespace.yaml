# The namespace shows that this is OpenShift.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: openshift-monitoring}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: ""
      containers:
        - {name: cart, image: registry.example/cart:1}
