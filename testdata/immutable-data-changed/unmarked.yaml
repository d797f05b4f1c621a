# The mark itself is frozen.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
immutable: false # expect: error
data: {a: one}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
immutable: true
data: {a: one}
