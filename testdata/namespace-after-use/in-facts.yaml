# The cluster has the Namespace.
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata: {name: shop}
