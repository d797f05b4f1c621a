apiVersion: v1
kind: ConfigMap
metadata: {name: test, namespace: shop}
date: {mode: live}
