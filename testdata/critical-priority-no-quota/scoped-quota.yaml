# A quota covers the class.
# proof: works
apiVersion: v1
kind: ResourceQuota
metadata: {name: critical, namespace: shop}
spec:
  hard: {pods: 10}
  scopeSelector:
    matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [system-cluster-critical]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      priorityClassName: system-cluster-critical
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: facts.yaml
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {cloud.google.com/gke-nodepool: general}}
