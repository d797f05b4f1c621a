# Each takes other objects along.
# proof: install deletes "Namespace tools-install"
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {mode: fast}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {mode: fast}
---
apiVersion: v1
kind: Namespace
metadata: {name: tools} # expect: warning
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.shop.example.com} # expect: warning
spec:
  group: shop.example.com
  scope: Namespaced
  names: {kind: Cart, plural: carts}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
