# The lookup comes before the hooks too.
# args: --applied-by helm4
# proof: install fails "no matches for kind"
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: carts.shop.example
  annotations: {helm.sh/hook: pre-install}
spec:
  group: shop.example
  scope: Namespaced
  names: {kind: Cart, plural: carts}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
---
apiVersion: shop.example/v1
kind: Cart # expect: error
metadata: {name: first}
