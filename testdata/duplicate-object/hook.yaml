# The hook stands in until the ordinary object comes.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop, annotations: {helm.sh/hook: pre-install}}
data: {a: "1"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {b: "1"}
