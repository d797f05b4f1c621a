# Argo CD moves the CRD up to the wave of its instance.
# args: --applied-by argocd
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: carts.shop.example
  annotations: {argocd.argoproj.io/sync-wave: "1"}
spec:
  group: shop.example
  scope: Namespaced
  names: {kind: Cart, plural: carts}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
---
apiVersion: shop.example/v1
kind: Cart
metadata: {name: first}
