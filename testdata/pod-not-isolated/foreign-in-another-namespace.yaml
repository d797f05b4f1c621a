# A plugin's namespaced policy selects no pod of another namespace.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}} # expect: warning
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: cilium.io/v2
kind: CiliumNetworkPolicy
metadata: {name: all, namespace: billing}
spec:
  endpointSelector: {}
