# Two objects run together, which is one mistake.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data:
  a: b
apiVersion: v1
kind: ConfigMap # expect: warning
metadata: {name: settings, namespace: shop}
data:
  c: d
