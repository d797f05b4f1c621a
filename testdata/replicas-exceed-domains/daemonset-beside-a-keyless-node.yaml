# A node with no zone takes any number of pods, but a DaemonSet gives it only one.
# proof: pending "anti-affinity rules"
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone # expect: error
              labelSelector: {matchLabels: {app: agent}}
      containers: [{name: agent, image: registry.example/agent:1}]
--- # file: facts.yaml
{apiVersion: v1, kind: Node, metadata: {name: one, labels: {topology.kubernetes.io/zone: a}}}
---
{apiVersion: v1, kind: Node, metadata: {name: two, labels: {topology.kubernetes.io/zone: a}}}
---
{apiVersion: v1, kind: Node, metadata: {name: three, labels: {}}}
