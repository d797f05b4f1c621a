# Three nodes of a managed node group, which may grow.
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels:
    kubernetes.io/hostname: node-1
    eks.amazonaws.com/nodegroup: general
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels:
    kubernetes.io/hostname: node-2
    eks.amazonaws.com/nodegroup: general
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels:
    kubernetes.io/hostname: node-3
    eks.amazonaws.com/nodegroup: general
