# Helm 3 creates each copy.
# args: --applied-by helm3
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {a: "1"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop} # expect: error
data: {a: "1"}
