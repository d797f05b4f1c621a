# Each version has its own name.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings-v2, namespace: shop}
immutable: true
data: {mode: fast}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings-v1, namespace: shop}
immutable: true
data: {mode: safe}
