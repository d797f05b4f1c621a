# Kustomize puts Namespaces first.
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
--- # file: kustomization.yaml
resources: [manifest.yaml]
