# Every cluster has it.
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: kube-system}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
