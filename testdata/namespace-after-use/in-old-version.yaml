# The Namespace is deployed.
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
--- # file: previous.yaml
apiVersion: v1
kind: Namespace
metadata: {name: shop}
