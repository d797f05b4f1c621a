apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
stringData: {word: correct-horse}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop}
