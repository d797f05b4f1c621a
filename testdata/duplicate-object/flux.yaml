# Flux builds the file with Kustomize.
# args: --applied-by flux
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {a: "1"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop} # expect: error
data: {a: "1"}
