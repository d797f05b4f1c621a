# A placeholder, and a kind with no schema.
apiVersion: v1
kind: ConfigMap
metadata: {name: "${NAME}", namespace: shop}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: My_Widget, namespace: shop}
