# A shortened snapshot of a cluster with two nodes.
apiVersion: kubehazard.io/v2
kind: Snapshot
serverVersion: v1.34.3
autoscaling: false
complete: [Node]
unknown: []
objects:
  - apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      labels: {kubernetes.io/hostname: node-a}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node-b
      labels: {kubernetes.io/hostname: node-b}
