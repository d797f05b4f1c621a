# The last apply wrote the count.
# proof: scaled down "replicas: 1"
# args: --applied-by kubectl
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec: # expect: warning
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
--- # file: previous.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  uid: 5b1f0c1e-7a52-4c0b-9d53-0c6f4f1d2a10
  resourceVersion: "4711"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"replicas":3}}
spec:
  replicas: 3
  revisionHistoryLimit: 10
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
status: {observedGeneration: 1}
