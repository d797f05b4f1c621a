# The hook comes before the CRD.
# args: --applied-by helm4
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.shop.example}
spec:
  group: shop.example
  scope: Namespaced
  names: {kind: Cart, plural: carts}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
---
apiVersion: shop.example/v1
kind: Cart # expect: error
metadata:
  name: first
  annotations: {helm.sh/hook: pre-install}
