# kubectl takes a directory by file name.
# args: --applied-by kubectl
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop} # expect: error
--- # file: namespace.yaml
apiVersion: v1
kind: Namespace
metadata: {name: shop}
