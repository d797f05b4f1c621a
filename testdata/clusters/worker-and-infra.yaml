# Two nodes of different roles. Only the worker has an SSD, and only the infra node has a GPU.
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    role: worker
    disk: ssd
---
apiVersion: v1
kind: Node
metadata:
  name: infra-1
  labels:
    kubernetes.io/hostname: infra-1
    kubernetes.io/os: linux
    role: infra
    gpu: "yes"
