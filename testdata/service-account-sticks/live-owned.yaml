# The applier owns one of the two fields.
# proof: no effect
# args: --applied-by kubectl-server-side
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: # expect: error
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
--- # file: previous.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  uid: 5b1f0c1e-7a52-4c0b-9d53-0c6f4f1d2a10
  resourceVersion: "4711"
  managedFields:
    - {manager: kubectl, operation: Apply, apiVersion: apps/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:template": {"f:spec": {"f:serviceAccountName": {}}}}}}
spec:
  replicas: 1
  revisionHistoryLimit: 10
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccount: billing
      serviceAccountName: billing
      containers:
        - {name: web, image: registry.example/web:1}
status: {observedGeneration: 1}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
