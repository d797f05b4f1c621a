# Kustomize is told to keep the order.
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop} # expect: error
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
--- # file: kustomization.yaml
resources: [manifest.yaml]
sortOptions: {order: fifo}
