# kubectl goes from top to bottom. One finding stands for all objects.
# proof: install fails "not found"
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop} # expect: error
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
