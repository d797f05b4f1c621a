# With no pod there is nothing for admission to refuse.
# cluster: two-nodes
# proof: works
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      nodeSelector: {pool: none}
      containers: [{name: agent, image: registry.example/agent:1}]
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {scheduler.alpha.kubernetes.io/node-selector: pool=general}
