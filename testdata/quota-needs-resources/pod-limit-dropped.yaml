# 1.33 drops the pod's own limit, unless its gate is turned on.
# args: --kubernetes-version 1.33
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop, namespace: shop}
spec: {hard: {limits.memory: 8Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      resources: {limits: {memory: 1Gi}}
      containers:
        - {name: web, image: "web:1"} # expect: warning
