apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {pool: general}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {pool: general}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {pool: gpu}
