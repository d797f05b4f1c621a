# Flux deletes the object and makes it anew.
# args: --applied-by flux
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}}
type: example.com/login
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
