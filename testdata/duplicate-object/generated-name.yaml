# Each gets a name of its own.
apiVersion: v1
kind: ConfigMap
metadata: {generateName: settings-, namespace: shop}
data: {a: "1"}
---
apiVersion: v1
kind: ConfigMap
metadata: {generateName: settings-, namespace: shop}
data: {a: "1"}
