# OpenShift refuses a pod that names a node outside the default.
# cluster: worker-and-infra
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  nodeName: infra-1 # expect: error
  containers:
    - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: config.openshift.io/v1
kind: Scheduler
metadata: {name: cluster}
spec:
  defaultNodeSelector: role=worker
