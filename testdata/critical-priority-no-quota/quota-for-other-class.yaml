# One quota has no scope, and one is for the other class.
# proof: pods refused "insufficient quota to match these scopes"
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: shop}
spec:
  hard: {pods: 10}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: critical, namespace: shop}
spec:
  hard: {pods: 10}
  scopeSelector:
    matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [system-node-critical]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      priorityClassName: system-cluster-critical # expect: warning
      containers:
        - name: app
          image: registry.example/cart:1
--- # file: facts.yaml
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {cloud.google.com/gke-nodepool: general}}
