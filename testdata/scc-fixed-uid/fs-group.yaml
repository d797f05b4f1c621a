# The annotation shows OpenShift, and the group is just past its range.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    openshift.io/sa.scc.uid-range: 1000680000/10000
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      securityContext: {fsGroup: 1000690000} # expect: warning
      containers:
        - name: app
          image: registry.example/cart:1
