# Nine nodes, three in each of three zones.
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  labels:
    kubernetes.io/hostname: node-a1
    topology.kubernetes.io/zone: zone-a
---
apiVersion: v1
kind: Node
metadata:
  name: node-a2
  labels:
    kubernetes.io/hostname: node-a2
    topology.kubernetes.io/zone: zone-a
---
apiVersion: v1
kind: Node
metadata:
  name: node-a3
  labels:
    kubernetes.io/hostname: node-a3
    topology.kubernetes.io/zone: zone-a
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  labels:
    kubernetes.io/hostname: node-b1
    topology.kubernetes.io/zone: zone-b
---
apiVersion: v1
kind: Node
metadata:
  name: node-b2
  labels:
    kubernetes.io/hostname: node-b2
    topology.kubernetes.io/zone: zone-b
---
apiVersion: v1
kind: Node
metadata:
  name: node-b3
  labels:
    kubernetes.io/hostname: node-b3
    topology.kubernetes.io/zone: zone-b
---
apiVersion: v1
kind: Node
metadata:
  name: node-c1
  labels:
    kubernetes.io/hostname: node-c1
    topology.kubernetes.io/zone: zone-c
---
apiVersion: v1
kind: Node
metadata:
  name: node-c2
  labels:
    kubernetes.io/hostname: node-c2
    topology.kubernetes.io/zone: zone-c
---
apiVersion: v1
kind: Node
metadata:
  name: node-c3
  labels:
    kubernetes.io/hostname: node-c3
    topology.kubernetes.io/zone: zone-c
