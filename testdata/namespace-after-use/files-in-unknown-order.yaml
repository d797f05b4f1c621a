# The files may be applied one by one.
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop}
--- # file: namespace.yaml
apiVersion: v1
kind: Namespace
metadata: {name: shop}
