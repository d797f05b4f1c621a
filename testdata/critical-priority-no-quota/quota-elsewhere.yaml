# The quota is in another bundle.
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
--- # file: cluster/quota.yaml
apiVersion: v1
kind: ResourceQuota
metadata: {name: critical, namespace: shop}
spec:
  hard: {pods: 10}
  scopeSelector:
    matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [system-cluster-critical]}
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: gke}
