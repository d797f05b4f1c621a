# The controller makes a pod for the small node too.
# proof: pending "Insufficient cpu"
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers:
        - name: agent
          image: registry.example/agent:1
          resources:
            requests: {cpu: "2"} # expect: error
--- # file: facts.yaml
{apiVersion: v1, kind: Node, metadata: {name: small, labels: {}}, status: {allocatable: {cpu: "1"}}}
---
{apiVersion: v1, kind: Node, metadata: {name: large, labels: {}}, status: {allocatable: {cpu: "8"}}}
